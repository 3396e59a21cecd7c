#include "pipeline/import/ScriptFolder.h"

#include "base/Files.h"
#include "base/Text.h"
#include "pipeline/Paths.h"
#include "pipeline/import/Notebook.h"
#include "pipeline/manifest/MisnamedManifests.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <map>

namespace tasuki {
namespace {

void dropHelpers(const QString& folder, QStringList& scripts)
{
    static const QRegularExpression imports(
        uR"re(^\h*(?:from|import)\s+(\w+)(?:\.(\w+))?|import_module\(["']([^"'\n]+)["'])re"_s,
        QRegularExpression::MultilineOption);
    QSet<QString> imported;
    QSet<QString> programs;
    for (const QString& script : std::as_const(scripts)) {
        const QString path = folder + u'/' + script;
        const bool isRead = !isNotebookPath(script) && QFileInfo(path).size() <= kMaxNotebookBytes;
        const QString text =
            decodeText(isRead ? readFile(path).value_or("") : "").value_or(QString());
        for (const auto& match : imports.globalMatch(text)) {
            imported << match.captured(1) << match.captured(2) << match.captured(3);
        }
        programs += text.contains(u"__main__") ? QSet{script} : QSet<QString>();
    }
    scripts.removeIf([&](const QString& script) {
        return !programs.contains(script) &&
               imported.contains(QFileInfo(script).completeBaseName());
    });
}

} // namespace

ScriptOrder numberedScripts(const QString& folder)
{
    static const QRegularExpression numbered(
        // Not 2024_notes.py, 3dplot.py or 8bit.py; but 03eval.py and step5merge.py.
        uR"(\A(?!(?:19|20)\d\d|[1-9][a-z]{2})(?:(?:stage|step)[_\- ]?)?(\d{1,4})(?!\d))"
        uR"((?:[._\-](\d{1,2})(?=[_\-. ]))?([a-z](?![a-z]))?.*\.(?:py|sh|ipynb)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    using Position = std::tuple<int, int, QString>;
    const QDir top(folder);
    QMap<QString, Position> positions;
    for (const QString& prefix : QStringList{u"."_s} + top.entryList({u"scripts"_s}, QDir::Dirs)) {
        for (const QString& name : QDir(top.filePath(prefix)).entryList(QDir::Files)) {
            // A Japanese keyboard types ０１ as readily as 01.
            const auto match = numbered.match(name.normalized(QString::NormalizationForm_KC));
            if (match.hasMatch()) {
                positions[QDir::cleanPath(prefix + u'/' + name)] = {match.captured(1).toInt(),
                                                                    match.captured(2).toInt(),
                                                                    match.captured(3).toLower()};
            }
        }
    }
    ScriptOrder order{positions.keys()};
    if (order.scripts.size() <= kMaxStages) {
        dropHelpers(folder, order.scripts);
    }
    std::ranges::sort(order.scripts, {},
                      [&](const QString& script) { return std::pair(positions[script], script); });
    for (qsizetype i = 1; i < order.scripts.size(); ++i) {
        if (positions[order.scripts[i - 1]] == positions[order.scripts[i]]) {
            order.ties << Message{Code::AmbiguousOrder, order.scripts.mid(i - 1, 2),
                                  order.scripts[i]};
        }
    }
    return order;
}

QString stageIdFor(const QString& script)
{
    const QString stem = QFileInfo(script).completeBaseName().trimmed();
    bool isNumber = false;
    stem.toInt(&isNumber);
    return isNumber ? u"stage"_s + stem : stem;
}

void turnOnResuming(Stage& stage)
{
    constexpr double kMinutesBetweenSaves = 10;
    stage.autoResume = true;
    stage.saveEveryMinutes = kMinutesBetweenSaves;
}

Reading readScriptFolder(const QString& folder)
{
    const ScriptOrder order = numberedScripts(folder);
    Reading reading{{.name = QDir(folder).dirName()}, order.ties};
    for (const QString& script : order.scripts) {
        reading.pipeline.stages << Stage{.id = stageIdFor(script), .script = script};
        turnOnResuming(reading.pipeline.stages.last());
    }
    const QList<Message> misnamed = misnamedManifestsIn(folder);
    (order.scripts.isEmpty() ? reading.errors : reading.warnings) += misnamed;
    if (order.scripts.isEmpty() && misnamed.isEmpty()) {
        reading.errors << Message{Code::NoPipeline, {QDir::toNativeSeparators(folder)}};
    } else if (order.scripts.size() > kMaxStages) {
        reading.errors << Message{Code::TooManyStages, {QString::number(kMaxStages)}};
    } else if (!isPlainName(reading.pipeline.name)) {
        reading.errors << Message{Code::BadName, {reading.pipeline.name}};
    }
    return reading;
}

} // namespace tasuki
