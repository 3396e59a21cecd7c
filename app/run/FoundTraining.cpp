#include "run/FoundTraining.h"

#include "base/EnumNames.h"
#include "messages/Message.h"

namespace tasuki {

FoundTraining FoundTraining::fromJson(const QJsonObject& event)
{
    const QJsonValue interval = event[u"interval"];
    return {.stage = event[u"id"].toString(),
            .framework = event[u"framework"].toString(),
            .phase = fromName<Phase>(event[u"state"].toString()).value_or(Phase::Running),
            .byEpochs = event[u"unit"] == u"epoch"_s,
            .isExact = event[u"exact"].toBool(),
            .interval = interval.isDouble() ? std::optional(interval.toDouble()) : std::nullopt};
}

QJsonObject FoundTraining::toJson() const
{
    return {{u"framework"_s, framework},
            {u"state"_s, nameOf(phase)},
            {u"unit"_s, byEpochs ? u"epoch"_s : u"step"_s},
            {u"exact"_s, isExact},
            {u"interval"_s, interval ? QJsonValue(*interval) : QJsonValue()}};
}

} // namespace tasuki
