#include "pipeline/Manifest.h"

#include "base/EnumNames.h"
#include "pipeline/Paths.h"
#include "pipeline/Spelling.h"
#include "pipeline/TomlTable.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringDecoder>

#include <algorithm>

namespace tasuki {

namespace {

constexpr int kManifestFormat = 1;

Expected<toml::table> parseToml(const QByteArray& content)
{
    QStringDecoder decoder(QStringDecoder::encodingForData(content).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    const QString text = decoder(content);
    if (decoder.hasError() || text.contains(QChar(u'\0'))) {
        return failure(Code::BadEncoding);
    }
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        const QString what = QString::fromStdString(std::string(error.description()));
        const int line = static_cast<int>(error.source().begin.line);
        const bool isEscape = what.contains(u"escape sequence") || what.contains(u"unicode scalar");
        return tl::unexpected(isEscape ? Message{Code::BackslashEscape, {}, {}, line}
                                       : Message{Code::TomlSyntax, {what}, {}, line});
    }
}

QStringList readGpus(TomlTable& target)
{
    // The colab CLI rents an A100 for any name that it does not know.
    const QStringList known{u"T4"_s, u"L4"_s, u"G4"_s, u"A100"_s, u"H100"_s};
    QStringList gpus;
    for (const QString& typed : target.texts(u"gpu"_s)) {
        const QString gpu = typed.trimmed().toUpper();
        if (known.contains(gpu)) {
            gpus << gpu;
        } else if (gpu != u"NONE") {
            target.report(u"gpu"_s, Code::UnknownGpu,
                          {typed, nearestWord(gpu, known), known.join(u", ")});
        }
    }
    gpus.removeDuplicates();
    return gpus;
}

void readTarget(TomlTable& target, Pipeline& pipeline)
{
    if (const QString word = target.text(u"kind"_s); !word.isEmpty()) {
        const auto kind = targetKindFrom(word);
        pipeline.target = kind.value_or(pipeline.target);
        if (!kind) {
            target.report(u"kind"_s, kind.error().code, kind.error().args);
        }
    }
    pipeline.gpus = readGpus(target);
    pipeline.highMem = target.boolean(u"high_mem"_s, false);
    pipeline.root = target.text(u"root"_s);
    pipeline.rootLine = target.line(u"root"_s);
    target.refuseUnsupported({u"links"_s});
    target.refuseUnknownKeys();
}

bool checkVariableName(TomlTable& table, const QString& key, const QString& name)
{
    static const QRegularExpression valid(u"\\A(?!TASUKI_)[A-Za-z_][A-Za-z0-9_]*\\z"_s);
    const bool isValid = valid.match(name).hasMatch();
    if (!isValid) {
        table.report(key, Code::BadEnvName, {name});
    }
    return isValid;
}

QString readName(TomlTable& table, const QString& key)
{
    QString name = table.requiredText(key);
    if (!name.isEmpty() && !isPlainName(name)) {
        table.report(key, Code::BadName, {name});
    }
    return name;
}

QMap<QString, QString> readTitle(TomlTable& stage)
{
    QMap<QString, QString> title;
    if (!stage.holdsTable(u"title"_s)) {
        title[QString()] = stage.text(u"title"_s);
    } else if (auto languages = stage.table(u"title"_s)) {
        for (const QString& language : {u"en"_s, u"ja"_s}) {
            title[language] = languages->text(language);
        }
        languages->refuseUnknownKeys();
    }
    title.removeIf([](const QMap<QString, QString>::iterator& it) { return it->isEmpty(); });
    return title;
}

void readStageKind(TomlTable& table, Stage& stage)
{
    const QStringList kinds{u"script"_s, u"run"_s, u"hf"_s};
    if (std::ranges::count_if(kinds, [&](const QString& key) { return table.has(key); }) != 1) {
        table.report({}, Code::StageKind, {stage.id});
    }
    stage.run = table.text(u"run"_s).replace(u"\r\n"_s, u"\n"_s);
    stage.script = table.path(u"script"_s, relativePath);
    stage.scriptLine = table.line(u"script"_s);
    const QString script = stage.script.toLower();
    if (script.endsWith(u".ipynb")) {
        table.report(u"script"_s, Code::NotSupported, {stage.script});
    } else if (!script.isEmpty() && !script.endsWith(u".py") && !script.endsWith(u".sh")) {
        table.report(u"script"_s, Code::ScriptType, {stage.script});
    }
}

Stage readStage(TomlTable& table)
{
    Stage stage;
    stage.id = readName(table, u"id"_s);
    stage.title = readTitle(table);
    readStageKind(table, stage);
    stage.args = table.scalars(u"args"_s);
    stage.inputs = table.paths(u"inputs"_s, relativePath);
    stage.inputsLine = table.line(u"inputs"_s);
    stage.outputs = table.paths(u"outputs"_s, outputPath);
    stage.perVm = table.boolean(u"per_vm"_s, false);
    stage.enabled = table.boolean(u"enabled"_s, true);
    stage.timeoutHours = table.positiveNumber(u"timeout_hours"_s);
    table.refuseUnsupported({u"hf"_s, u"checkpoints"_s, u"resume_args"_s, u"auto_resume"_s});
    table.refuseUnsupported({u"rehearsal_args"_s, u"skip_cells"_s});
    table.refuseUnknownKeys();
    return stage;
}

void readStages(TomlTable& top, Pipeline& pipeline)
{
    std::vector<TomlTable> tables = top.tables(u"stage"_s);
    if (tables.empty()) {
        top.report(u"stage"_s, Code::NoStages);
    }
    if (tables.size() > kMaxStages) {
        tables[kMaxStages].report({}, Code::TooManyStages, {QString::number(kMaxStages)});
        return;
    }
    QSet<QString> ids;
    for (TomlTable& table : tables) {
        const Stage stage = readStage(table);
        pipeline.stages << stage;
        bool isNumber = false;
        if (stage.id.toInt(&isNumber) != pipeline.stages.size() && isNumber) {
            table.report(u"id"_s, Code::NumericId, {stage.id});
        }
        // Ids name folders, and on Windows those ignore case.
        if (!stage.id.isEmpty() && ids.contains(stage.id.toCaseFolded())) {
            table.report(u"id"_s, Code::DuplicateId, {stage.id});
        }
        ids << stage.id.toCaseFolded();
    }
}

void readPipeline(TomlTable& top, Pipeline& pipeline)
{
    if (const double format = top.positiveNumber(u"format"_s); format > kManifestFormat) {
        top.report(u"format"_s, Code::NewerFormat,
                   {u"pipeline.toml"_s, QString::number(format), QString::number(kManifestFormat)});
        return;
    }
    pipeline.name = readName(top, u"name"_s);
    pipeline.exclude = top.paths(u"exclude"_s, relativePath);
    if (auto target = top.table(u"target"_s)) {
        readTarget(*target, pipeline);
    }
    if (auto env = top.table(u"env"_s)) {
        for (const QString& name : env->keys()) {
            if (checkVariableName(*env, name, name)) {
                pipeline.env[name] = env->scalar(name);
            }
        }
    }
    readStages(top, pipeline);
    top.refuseUnsupported({u"secrets"_s, u"needs"_s, u"limits"_s});
    top.refuseUnknownKeys();
}

} // namespace

Reading readManifest(const QByteArray& content)
{
    Reading reading;
    const auto document = parseToml(content);
    if (!document) {
        reading.errors << document.error();
        return reading;
    }
    TomlTable top(*document, reading.errors);
    readPipeline(top, reading.pipeline);
    std::ranges::stable_sort(reading.errors, {}, &Message::line);
    return reading;
}

Expected<TargetKind> targetKindFrom(const QString& word)
{
    const QString name = word.trimmed().toLower();
    if (const auto kind = fromName<TargetKind>(name)) {
        return *kind;
    }
    if (name == u"ssh" || name == u"vertex") {
        return failure(Code::NotSupported, {word});
    }
    return failure(Code::UnknownTarget, {word, nearestWord(name, {u"colab"_s, u"local"_s})});
}

} // namespace tasuki
