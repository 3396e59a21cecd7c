#include "pipeline/import/ScriptFolder.h"

#include "base/Files.h"
#include "base/Text.h"
#include "pipeline/Paths.h"
#include "pipeline/import/Notebook.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace tasuki {
namespace {

void dropHelpers(const QString& folder, QStringList& scripts)
{
    QMap<QString, QString> texts;
    for (const QString& script : std::as_const(scripts)) {
        const QByteArray content =
            isNotebookPath(script) ? QByteArray() : readFile(folder + u'/' + script).value_or("");
        texts[script] = decodeText(content).value_or(QString());
    }
    scripts.removeIf([&](const QString& script) {
        const QRegularExpression imported(
            uR"re(^\s*(from|import)\s+(\w+\.)?%1\b|import_module\(["']%1["'])re"_s.arg(
                QRegularExpression::escape(QFileInfo(script).completeBaseName())),
            QRegularExpression::MultilineOption);
        return !texts[script].contains(u"__main__") &&
               std::ranges::any_of(std::as_const(texts),
                                   [&](const QString& text) { return text.contains(imported); });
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

Reading readScriptFolder(const QString& folder)
{
    const ScriptOrder order = numberedScripts(folder);
    Reading reading{{.name = QDir(folder).dirName()}, order.ties};
    for (const QString& script : order.scripts) {
        reading.pipeline.stages << Stage{.id = stageIdFor(script), .script = script};
    }
    if (order.scripts.isEmpty()) {
        reading.errors << Message{Code::NoPipeline, {QDir::toNativeSeparators(folder)}};
    } else if (order.scripts.size() > kMaxStages) {
        reading.errors << Message{Code::TooManyStages, {QString::number(kMaxStages)}};
    } else if (!isPlainName(reading.pipeline.name)) {
        reading.errors << Message{Code::BadName, {reading.pipeline.name}};
    }
    return reading;
}

} // namespace tasuki
