#include "pipeline/import/Evaluator.h"

#include "base/Files.h"

namespace tasuki {
namespace {

constexpr int kMaxEvaluationSteps = 40;

} // namespace

Evaluator::Evaluator(const SourceText& source, const Stage& stage)
    : m_source(source), m_script(stage.script), m_args(stage.args), m_given(stage.args)
{
}

QString Evaluator::valueOf(const PythonNode& expression)
{
    m_stepsLeft = kMaxEvaluationSteps;
    return evaluate(expression);
}

QString Evaluator::valueOf(const QString& expression)
{
    m_stepsLeft = kMaxEvaluationSteps;
    return evaluate(expression);
}

void Evaluator::readNames()
{
    for (const PythonNode& assignment : m_source.all("assignment")) {
        const PythonNode name = assignment.field("left");
        const PythonNode value = assignment.field("right");
        if (!name.is("identifier") || !value || value.text() == name.text()) {
            continue;
        }
        const auto known = m_assigned.constFind(name.name());
        const bool isSettled = known == m_assigned.cend() || known->text() == value.text();
        m_assigned[name.name()] = isSettled ? value : PythonNode();
    }
    for (const Argument& argument : argumentsOf(m_source, m_script)) {
        const QString attribute = argument.name().mid(2).replace(u'-', u'_');
        m_arguments.insert(attribute, m_arguments.value(attribute, argument));
    }
}

QString Evaluator::evaluate(const QString& expression)
{
    const auto tree = PythonTree::parse(expression.trimmed());
    return tree ? evaluate(tree->root().children().value(0).children().value(0)) : QString();
}

QString Evaluator::evaluate(const PythonNode& node)
{
    static const QStringList joins{u"str"_s, u"Path"_s, u"pathlib.Path"_s, u"os.path.join"_s};
    if (--m_stepsLeft < 0) {
        return {};
    }
    if (node.is("string")) {
        const QList<PythonNode> parts = node.children();
        return join(parts.mid(1, parts.size() - 2), {});
    }
    if (node.is("string_content")) {
        return node.text().toString();
    }
    if (node.is("interpolation") || node.is("parenthesized_expression")) {
        return join(node.children().size() == 1 ? node.children() : QList<PythonNode>(), {});
    }
    if (node.is("call")) {
        return joins.contains(node.field("function").name()) ? join(node.arguments(), u"/")
                                                             : QString();
    }
    if (const QStringView sign = node.field("operator").text(); sign == u"+" || sign == u"/") {
        return join({node.field("left"), node.field("right")}, sign == u"/" ? sign : QStringView());
    }
    return node.is("identifier") || node.is("attribute") ? ofName(node.name()) : QString();
}

QString Evaluator::join(const QList<PythonNode>& parts, QStringView separator)
{
    QStringList values;
    for (const PythonNode& part : parts) {
        values << evaluate(part);
        // Names that each repeat the last grow without bound, and what is this long is no path.
        if (values.last().isEmpty() || values.last().size() > kMaxPathBytes) {
            return {};
        }
    }
    return values.join(separator);
}

QString Evaluator::ofName(const QString& name)
{
    if (!std::exchange(m_hasNames, true)) {
        readNames();
    }
    const QString last = name.section(u'.', -1);
    const QString given = name == last ? QString() : ofArgument(last);
    return given.isEmpty() && name.count(u'.') < 2 ? evaluate(m_assigned.value(last)) : given;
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

} // namespace tasuki
