#include "pipeline/TargetConfig.h"

#include "base/EnumNames.h"
#include "messages/Message.h"

namespace tasuki {

QJsonObject toJson(const TargetConfig& config)
{
    QJsonObject json{{u"accelerator_count"_s, config.acceleratorCount},
                     {u"disk_gb"_s, config.diskGb},
                     {u"spot"_s, config.spot}};
    if (config.store != ColabStore::Drive) {
        json[u"store"] = nameOf(config.store);
        json[u"hf_bucket"] = config.hfBucket;
    }
    forEachText(config, [&](const QString& key, const QString& value) { json[key] = value; });
    return json;
}

TargetConfig targetConfigFromJson(const QJsonValue& json)
{
    TargetConfig config{
        .store = fromName<ColabStore>(json[u"store"].toString()).value_or(ColabStore::Drive),
        .hfBucket = json[u"hf_bucket"].toString(),
        .acceleratorCount = json[u"accelerator_count"].toDouble(),
        .diskGb = json[u"disk_gb"].toDouble(),
        .spot = json[u"spot"].toBool()};
    forEachText(config, [&](const QString& key, QString& value) { value = json[key].toString(); });
    return config;
}

} // namespace tasuki
