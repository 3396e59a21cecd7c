#include "base/Remote.h"

#include "base/Message.h"

namespace tasuki {

QJsonObject toJson(const Remote& remote)
{
    QJsonObject json{{u"accelerator_count"_s, remote.acceleratorCount},
                     {u"disk_gb"_s, remote.diskGb},
                     {u"spot"_s, remote.spot}};
    forEachText(remote, [&](const QString& key, const QString& value) { json[key] = value; });
    return json;
}

Remote remoteFromJson(const QJsonValue& json)
{
    Remote remote{.acceleratorCount = json[u"accelerator_count"].toDouble(),
                  .diskGb = json[u"disk_gb"].toDouble(),
                  .spot = json[u"spot"].toBool()};
    forEachText(remote, [&](const QString& key, QString& value) { value = json[key].toString(); });
    return remote;
}

} // namespace tasuki
