#include "pipeline/import/Evaluator.h"

#include "base/Files.h"

namespace tasuki {

Evaluator::Evaluator(const SourceText& source, const Stage& stage)
    : m_source(source), m_script(stage.script), m_args(stage.args), m_given(stage.args)
{
}

QString Evaluator::valueOf(const QString& expression)
{
    constexpr int kMaxSteps = 40;
    if (!std::exchange(m_hasNames, true)) {
        readNames();
    }
    m_stepsLeft = kMaxSteps;
    return evaluate(expression);
}

void Evaluator::readNames()
{
    static const QRegularExpression assignment(
        uR"(^\s*(\w+)\s*(?::\s*\w+\s*)?=\s*+(.*[^,\s])\s*$)"_s);
    for (const SourceLine& line : m_source.lines) {
        const auto match = assignment.match(line.code);
        if (match.captured(1) != match.captured(2)) {
            m_assigned[match.captured(1)] << match.captured(2);
        }
    }
    for (const Argument& argument : argumentsOf(m_source, m_script)) {
        const QString attribute = argument.name().mid(2).replace(u'-', u'_');
        m_arguments.insert(attribute, m_arguments.value(attribute, argument));
    }
}

QString Evaluator::evaluate(const QString& typed)
{
    static const QRegularExpression literal(uR"re(\A([rf]?)(["'])((?:(?!\2).)*)\2\z)re"_s);
    static const QRegularExpression wrapped(
        uR"(\A(?:str|(?:pathlib\.)?Path|os\.path\.join)\(([^()]*|.*\(.*\))\)\z)"_s);
    static const QRegularExpression joined(
        uR"re(\A(.+?)\s*([+/,])\s*(f?"[^"]*"|f?'[^']*'|\w+)\z)re"_s);
    static const QRegularExpression variable(uR"(\A(\w+\.)?(\w+)\z)"_s);
    const QString expression = typed.trimmed();
    if (--m_stepsLeft < 0) {
        return {};
    }
    if (const auto match = literal.match(expression); match.hasMatch()) {
        return match.captured(1) == u"f" ? interpolate(match.captured(3)) : match.captured(3);
    }
    if (const auto match = wrapped.match(expression); match.hasMatch()) {
        return evaluate(match.captured(1));
    }
    if (const auto match = joined.match(expression); match.hasMatch()) {
        const QStringList parts{evaluate(match.captured(1)), evaluate(match.captured(3))};
        return parts.contains(QString()) ? QString()
                                         : parts.join(match.captured(2) == u"+" ? u"" : u"/");
    }
    const auto match = variable.match(expression);
    if (!match.hasMatch()) {
        return {};
    }
    const QString given = match.captured(1).isEmpty() ? QString() : ofArgument(match.captured(2));
    return given.isEmpty() ? ofVariable(match.captured(2)) : given;
}

QString Evaluator::interpolate(QString text)
{
    static const QRegularExpression field(uR"(\{([^}]*)\})"_s);
    for (auto match = field.match(text); match.hasMatch(); match = field.match(text)) {
        const QString value = evaluate(match.captured(1));
        // Names that each repeat the last grow without bound, and what is this long is no path.
        if (value.isEmpty() || value.size() * text.count(match.captured()) > kMaxPathBytes) {
            return {};
        }
        text.replace(match.captured(), value);
    }
    return text;
}

QString Evaluator::ofArgument(const QString& attribute)
{
    const auto argument = m_arguments.constFind(attribute);
    if (argument == m_arguments.cend()) {
        return {};
    }
    const qsizetype at = m_given.positionOf(*argument);
    if (at < 0) {
        return evaluate(argument->fallback);
    }
    return m_args.at(at).contains(u'=') ? m_args.at(at).section(u'=', 1) : m_args.value(at + 1);
}

QString Evaluator::ofVariable(const QString& name)
{
    const QSet<QString> expressions = m_assigned.value(name);
    return expressions.size() == 1 ? evaluate(*expressions.begin()) : QString();
}

} // namespace tasuki
