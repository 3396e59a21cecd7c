#include "pipeline/ScriptFolder.h"

#include "pipeline/Paths.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace tasuki {

Reading readScriptFolder(const QString& folder)
{
    static const QRegularExpression numbered(
        uR"(\A(?:(?:stage|step)[_\- ]?)?(\d{1,4})([a-z]?)(?:[_\-. ].*)?\.(?:py|sh)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    Reading reading;
    std::map<std::pair<int, QString>, QString> scripts;
    for (const QString& prefix : {QString(), u"scripts/"_s}) {
        for (const QString& name : QDir(folder + u'/' + prefix).entryList(QDir::Files)) {
            const auto match = numbered.match(name);
            if (!match.hasMatch()) {
                continue;
            }
            const std::pair position(match.captured(1).toInt(), match.captured(2).toLower());
            const auto [entry, isNew] = scripts.emplace(position, prefix + name);
            if (!isNew) {
                reading.errors << Message{
                    Code::AmbiguousOrder, {entry->second, prefix + name}, prefix + name};
            }
        }
    }

    Pipeline& pipeline = reading.pipeline;
    pipeline.name = QDir(folder).dirName();
    for (const auto& entry : scripts) {
        const QString stem = QFileInfo(entry.second).completeBaseName();
        bool isNumber = false;
        stem.toInt(&isNumber);
        pipeline.stages << Stage{.id = isNumber ? u"stage"_s + stem : stem, .script = entry.second};
    }
    if (scripts.empty()) {
        reading.errors << Message{Code::NoPipeline, {QDir::toNativeSeparators(folder)}};
    } else if (scripts.size() > kMaxStages) {
        reading.errors << Message{Code::TooManyStages, {QString::number(kMaxStages)}};
    } else if (!isPlainName(pipeline.name)) {
        reading.errors << Message{Code::BadName, {pipeline.name}};
    }
    return reading;
}

} // namespace tasuki
