#include "pipeline/Manifest.h"

#include "base/EnumNames.h"
#include "pipeline/ManifestStages.h"
#include "pipeline/Paths.h"
#include "pipeline/Spelling.h"
#include "pipeline/TomlTable.h"

#include <QRegularExpression>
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

bool isVariableName(const QString& name)
{
    static const QRegularExpression valid(u"\\A(?!TASUKI_)[A-Za-z_][A-Za-z0-9_]*\\z"_s);
    return valid.match(name).hasMatch();
}

QStringList readSecrets(TomlTable& top, const Pipeline& pipeline)
{
    QStringList names = top.texts(u"secrets"_s);
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        // The text is not repeated: what is not a name may be a value pasted here by mistake.
        if (!isVariableName(name) || name.startsWith(u"hf_")) {
            top.report(u"secrets"_s, Code::BadSecretName);
        } else if (pipeline.env.contains(name)) {
            top.report(u"secrets"_s, Code::SecretInEnv, {name});
        }
    }
    return names;
}

Needs readNeeds(TomlTable& table)
{
    Needs needs{.vramGib = table.positiveNumber(u"vram_gib"_s),
                .diskGib = table.positiveNumber(u"disk_gib"_s),
                .driveGib = table.positiveNumber(u"drive_gib"_s),
                .bf16 = table.boolean(u"bf16"_s, false),
                .imports = table.texts(u"imports"_s)};
    for (TomlTable& command : table.tables(u"commands"_s)) {
        needs.commands << CommandNeed{command.requiredText(u"run"_s), command.text(u"contains"_s),
                                      command.text(u"fix"_s)};
        command.refuseUnknownKeys();
    }
    table.refuseUnknownKeys();
    return needs;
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
            pipeline.env[name] = env->scalar(name);
            if (!isVariableName(name)) {
                env->report(name, Code::BadEnvName, {name});
            }
        }
    }
    readStages(top, pipeline);
    pipeline.secrets = readSecrets(top, pipeline);
    if (auto needs = top.table(u"needs"_s)) {
        pipeline.needs = readNeeds(*needs);
    }
    if (auto limits = top.table(u"limits"_s)) {
        pipeline.limits = {limits->positiveNumber(u"hours"_s), limits->positiveNumber(u"units"_s)};
        limits->refuseUnknownKeys();
    }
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
    std::ranges::sort(reading.errors, {},
                      [](const Message& it) { return std::tie(it.line, it.args); });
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
