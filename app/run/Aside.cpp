#include "run/Aside.h"

#include "messages/Messages.h"
#include "run/RunText.h"

#include <QJsonArray>
#include <QLocale>

namespace tasuki {

QString AsideEntry::sizeText() const
{
    return (isPartial ? u"≥ "_s : QString()) + QLocale().formattedDataSize(bytes, 1);
}

QString AsideEntry::whenText() const
{
    return at == 0 ? u"–"_s : Messages::moment(at);
}

QString AsideEntry::whyText(const Pipeline& pipeline) const
{
    return why ? Messages::of(RunText::titled(*why, pipeline)).what : tr("No reason was recorded.");
}

AsideListing AsideListing::from(const QJsonObject& holder, Millis seenAt)
{
    AsideListing listing{.seenAt = holder[u"aside"].isArray() ? seenAt : 0};
    for (const QJsonValue json : holder[u"aside"].toArray()) {
        listing.entries << AsideEntry{.id = json[u"id"].toString(),
                                      .origin = json[u"from"].toString(),
                                      .at = qRound64(json[u"at"].toDouble() * 1000),
                                      .why = messageFromJson(json[u"why"]),
                                      .bytes = json[u"bytes"].toInteger(),
                                      .files = json[u"files"].toInteger(),
                                      .isPartial = json[u"partial"].toBool()};
    }
    return listing;
}

AsideEntry AsideListing::total() const
{
    AsideEntry sum;
    for (const AsideEntry& entry : entries) {
        sum.bytes += entry.bytes;
        sum.files += entry.files;
        sum.isPartial = sum.isPartial || entry.isPartial;
    }
    return sum;
}

Project forRestoring(Project project)
{
    project.pipeline.gpus.clear();
    project.pipeline.highMem = false;
    project.pipeline.secrets.clear();
    if (project.pipeline.target == TargetKind::Vertex) {
        project.pipeline.targetConfig.accelerator.clear();
        project.pipeline.targetConfig.machine = u"e2-standard-4"_s;
    }
    return project;
}

} // namespace tasuki
