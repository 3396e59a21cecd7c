#include "pipeline/import/ScriptAnalysis.h"

#include "base/Files.h"
#include "pipeline/import/Evaluator.h"
#include "pipeline/import/Notebook.h"

#include <QDir>

namespace tasuki {
namespace {

constexpr qsizetype kLongestShortOption = 32;

// The text of `name=…` in a call, up to the comma that ends it.
QString keywordIn(const QString& call, const QString& name)
{
    if (!call.contains(name)) {
        return {};
    }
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

} // namespace

GivenArguments::GivenArguments(const QStringList& args)
{
    for (qsizetype at = args.size() - 1; at >= 0; --at) {
        m_byFlag[args[at].section(u'=', 0, 0)] = at;
        for (qsizetype size = std::min(args[at].size(), kLongestShortOption); size > 0; --size) {
            m_byBeginning[args[at].first(size)] = at;
        }
    }
}

qsizetype GivenArguments::positionOf(const Argument& argument) const
{
    QList<qsizetype> places;
    for (const QString& name : argument.names) {
        if (!name.startsWith(u"--")) {
            places << m_byBeginning.value(name.left(kLongestShortOption), -1);
            continue;
        }
        // argparse also takes an unambiguous beginning of a name.
        for (qsizetype size = 3; size <= name.size(); ++size) {
            places << m_byFlag.value(name.first(size), -1);
        }
    }
    places.removeAll(-1);
    return places.isEmpty() ? -1 : std::ranges::min(places);
}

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
    const GivenArguments given(stage.args);
    QList<Argument> missing;
    qsizetype spareWords =
        std::ranges::count_if(stage.args, [](const QString& it) { return !it.startsWith(u'-'); });
    for (const Argument& option : arguments) {
        const qsizetype at = option.name().startsWith(u'-') ? given.positionOf(option) : -1;
        spareWords -= at >= 0 && !option.isSwitch && !stage.args[at].contains(u'=') ? 1 : 0;
    }
    for (const Argument& argument : arguments) {
        const bool isOption = argument.name().startsWith(u'-');
        if (argument.isRequired && (isOption ? given.positionOf(argument) < 0 : --spareWords < 0)) {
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
        training.folder = WorkingFolders(source, stage)
                              .pathAt(isDefault ? u"trainer_output"_s
                                                : Evaluator(source, stage).valueOf(expression),
                                      *line);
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
    const QString point = Evaluator(source, {}).valueOf(mounts.match(line->code).captured(1));
    return QDir::cleanPath(
        point.startsWith(u'/') ? point : u"/content/"_s + (point.isEmpty() ? u"drive"_s : point));
}

WorkingFolders::WorkingFolders(const SourceText& source, const Stage& stage)
    : m_first(source.lines.constData())
{
    static const QRegularExpression magic(uR"re(^\s*%cd\s+(?:-q\s+)?["']?([^"']*[^"'\s]))re"_s);
    static const QRegularExpression call(uR"(\bchdir\((.*)\))"_s);
    Evaluator evaluator(source, stage);
    QString folder = isNotebookPath(stage.script) && mountPointIn(source) ? u"/content"_s : u"."_s;
    for (const SourceLine& line : source.lines) {
        m_folders << folder;
        QString to = magic.match(line.code).captured(1);
        if (const auto match = call.match(line.code);
            match.hasMatch() || to.contains(u'{') || to.contains(u'$')) {
            to = evaluator.valueOf(match.hasMatch() ? match.captured(1) : u"f\"%1\""_s.arg(to));
            folder = to.isEmpty() ? QString() : folder;
        }
        if (to.startsWith(u'/')) {
            folder = to;
        } else if (!to.isEmpty() && !folder.isEmpty()) {
            folder =
                folder.size() < kMaxPathBytes ? QDir::cleanPath(folder + u'/' + to) : QString();
        }
    }
}

QString WorkingFolders::pathAt(const QString& path, const SourceLine& line) const
{
    if (path.isEmpty() || path.startsWith(u'/')) {
        return path;
    }
    const QString folder = m_folders.value(&line - m_first);
    return folder.isEmpty() ? folder : QDir::cleanPath(folder + u'/' + path);
}

} // namespace tasuki
