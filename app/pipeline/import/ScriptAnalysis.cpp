#include "pipeline/import/ScriptAnalysis.h"
#include "pipeline/import/Notebook.h"

#include <QDir>

namespace tasuki {
namespace {

// The text of `name=…` in a call, up to the comma that ends it.
QString keywordIn(const QString& call, const QString& name)
{
    const QRegularExpression keyword(
        uR"re(\b%1\s*=\s*((?:"[^"]*"|'[^']*'|[(\[{](?:(?1)|,)*[)\]}]|[^,()\[\]{}])++))re"_s.arg(
            name));
    return keyword.match(call).captured(1).trimmed();
}

std::optional<Argument> argumentFrom(const QString& call, const SourceLine& place)
{
    static const QRegularExpression head(
        uR"re((add_argument|click\.option)\(((?:\s*["'][\w\-]+["']\s*,?)+))re"_s);
    static const QRegularExpression name(uR"([\w\-]+)"_s);
    Argument argument{.fallback = keywordIn(call, u"default"_s), .place = place};
    for (const auto& match : name.globalMatch(head.match(call).captured(2))) {
        argument.names << match.captured();
    }
    if (argument.names.isEmpty()) {
        return std::nullopt;
    }
    std::ranges::sort(argument.names, {},
                      [](const QString& it) { return std::pair(it.startsWith(u"--"), it.size()); });
    const QString count = keywordIn(call, u"nargs"_s);
    const bool isPositional = !argument.name().startsWith(u'-');
    argument.isRequired = isPositional ? count.isEmpty() || count.contains(u'+')
                                       : keywordIn(call, u"required"_s) == u"True";
    argument.isSwitch =
        keywordIn(call, u"action"_s).contains(u"store_") || call.contains(u"is_flag");
    return argument;
}

// argparse also takes an unambiguous beginning of a name.
qsizetype positionOf(const Argument& argument, const QStringList& args)
{
    const auto isIt = [&](const QString& word) {
        const QString flag = word.section(u'=', 0, 0);
        return std::ranges::any_of(argument.names, [&](const QString& name) {
            return name.startsWith(u"--") ? flag.size() > 2 && name.startsWith(flag)
                                          : word.startsWith(name);
        });
    };
    const auto found = std::ranges::find_if(args, isIt);
    return found == args.end() ? -1 : found - args.begin();
}

class Evaluator {
public:
    Evaluator(const SourceText& source, const Stage& stage) : m_source(source), m_stage(stage) {}

    // Null when unknown.
    QString evaluate(const QString& typed)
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
        const QString given =
            match.captured(1).isEmpty() ? QString() : ofArgument(match.captured(2));
        return given.isEmpty() ? ofVariable(match.captured(2)) : given;
    }

private:
    QString interpolate(QString text)
    {
        static const QRegularExpression field(uR"(\{([^}]*)\})"_s);
        for (auto match = field.match(text); match.hasMatch(); match = field.match(text)) {
            const QString value = evaluate(match.captured(1));
            if (value.isEmpty()) {
                return {};
            }
            text.replace(match.captured(), value);
        }
        return text;
    }

    QString ofArgument(const QString& attribute)
    {
        for (const Argument& argument : argumentsOf(m_source, m_stage.script)) {
            if (argument.name().mid(2).replace(u'-', u'_') == attribute) {
                const qsizetype at = positionOf(argument, m_stage.args);
                const QString word = m_stage.args.value(at);
                return at < 0 ? evaluate(argument.fallback)
                              : (word.contains(u'=') ? word.section(u'=', 1)
                                                     : m_stage.args.value(at + 1));
            }
        }
        return {};
    }

    QString ofVariable(const QString& name)
    {
        const QRegularExpression assignment(
            uR"(^\s*%1\s*(?::\s*\w+\s*)?=\s*(.*[^,\s])\s*$)"_s.arg(name));
        QSet<QString> expressions;
        for (const SourceLine& line : m_source.lines) {
            expressions << assignment.match(line.code).captured(1);
        }
        expressions -= {QString(), name};
        return expressions.size() == 1 ? evaluate(*expressions.begin()) : QString();
    }

    const SourceText& m_source;
    const Stage& m_stage;
    int m_stepsLeft = 40;
};

} // namespace

QList<Argument> argumentsOf(const SourceText& source, const QString& script)
{
    static const QRegularExpression declares(uR"(\.add_argument\(|@click\.option\()"_s);
    QList<Argument> arguments;
    for (qsizetype i = 0; i < source.lines.size(); ++i) {
        const SourceLine& line = source.lines[i];
        if (line.file == script && line.cell == 0 && line.bare.contains(declares)) {
            if (const auto argument = argumentFrom(source.statementAt(i), line)) {
                arguments << *argument;
            }
        }
    }
    return arguments;
}

QList<Argument> missingArguments(const SourceText& source, const Stage& stage)
{
    static const QRegularExpression unknowable(
        uR"(add_subparsers|fromfile_prefix_chars|parse_args\(\s*[^)\s])"_s);
    if (source.find(unknowable) != nullptr) {
        return {};
    }
    const QList<Argument> arguments = argumentsOf(source, stage.script);
    QList<Argument> missing;
    qsizetype spareWords =
        std::ranges::count_if(stage.args, [](const QString& it) { return !it.startsWith(u'-'); });
    for (const Argument& option : arguments) {
        const qsizetype at = option.name().startsWith(u'-') ? positionOf(option, stage.args) : -1;
        spareWords -= at >= 0 && !option.isSwitch && !stage.args[at].contains(u'=') ? 1 : 0;
    }
    for (const Argument& argument : arguments) {
        const bool isOption = argument.name().startsWith(u'-');
        if (argument.isRequired &&
            (isOption ? positionOf(argument, stage.args) < 0 : --spareWords < 0)) {
            missing << argument;
        }
    }
    return missing;
}

std::optional<Training> trainingIn(const SourceText& source, const Stage& stage)
{
    static const QRegularExpression trainer(
        uR"((?<![\w.])(?:transformers\.|trl\.)?\w*Trainer\()"_s);
    static const QRegularExpression library(
        uR"(\b(import|from)\s+(transformers|trl|unsloth|sentence_transformers)\b)"_s);
    static const QRegularExpression trains(uR"(\.train\()"_s);
    static const QRegularExpression settings(
        uR"re(\b(?:\w*TrainingArguments|(?:SFT|DPO|GRPO|ORPO|KTO|Reward)Config)\(\s*([^,=()]+(?=[,)]))?)re"_s);
    static const QRegularExpression resumes(uR"(resume_from_checkpoint\s*=\s*(?!None|False)\S)"_s);
    const SourceLine* place = source.find(trainer);
    if (place == nullptr || source.find(library) == nullptr || source.find(trains) == nullptr) {
        return std::nullopt;
    }
    Training training{*place, {}, source.find(resumes) != nullptr};
    if (const SourceLine* line = source.find(settings)) {
        const QString call = source.statementAt(line - source.lines.constData());
        const QString named = keywordIn(call, u"output_dir"_s);
        const QString expression = named.isEmpty() ? settings.match(call).captured(1) : named;
        // Without one, transformers has a default.
        const bool isDefault = expression.isEmpty() && !call.contains(u"**");
        training.folder =
            pathAt(isDefault ? u"trainer_output"_s : valueOf(expression, source, stage), *line,
                   source, stage);
    }
    return training;
}

QList<SecretUse> userdataIn(const SourceText& source)
{
    static const QRegularExpression reads(uR"re(\buserdata\.get\(\s*["'](\w+)["'])re"_s);
    QList<SecretUse> uses;
    for (const SourceLine& line : source.lines) {
        for (const auto& match : reads.globalMatch(line.code)) {
            uses << SecretUse{match.captured(1), line};
        }
    }
    return uses;
}

std::optional<QString> mountPointIn(const SourceText& source)
{
    static const QRegularExpression mounts(uR"(\bdrive\.mount\(\s*(?:mountpoint\s*=)?([^,)]*))"_s);
    const SourceLine* line = source.find(mounts);
    if (line == nullptr) {
        return std::nullopt;
    }
    const QString point = valueOf(mounts.match(line->code).captured(1), source, {});
    return QDir::cleanPath(
        point.startsWith(u'/') ? point : u"/content/"_s + (point.isEmpty() ? u"drive"_s : point));
}

QString pathAt(const QString& path, const SourceLine& line, const SourceText& source,
               const Stage& stage)
{
    static const QRegularExpression magic(uR"re(^\s*%cd\s+(?:-q\s+)?["']?([^"']*[^"'\s]))re"_s);
    static const QRegularExpression call(uR"(\bchdir\((.*)\))"_s);
    QString folder = isNotebookPath(stage.script) && mountPointIn(source) ? u"/content"_s : u"."_s;
    for (const SourceLine* it = source.lines.constData(); it < &line; ++it) {
        QString to = magic.match(it->code).captured(1);
        if (const auto match = call.match(it->code);
            match.hasMatch() || to.contains(u'{') || to.contains(u'$')) {
            to =
                valueOf(match.hasMatch() ? match.captured(1) : u"f\"%1\""_s.arg(to), source, stage);
            folder = to.isEmpty() ? QString() : folder;
        }
        folder = to.startsWith(u'/') ? to : (folder.isEmpty() ? folder : folder + u'/' + to);
    }
    if (path.isEmpty() || path.startsWith(u'/')) {
        return path;
    }
    return folder.isEmpty() ? folder : QDir::cleanPath(folder + u'/' + path);
}

QString valueOf(const QString& expression, const SourceText& source, const Stage& stage)
{
    return Evaluator(source, stage).evaluate(expression);
}

} // namespace tasuki
