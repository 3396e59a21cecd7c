#include "run/StageState.h"

#include "base/EnumNames.h"

namespace tasuki {

StageState StageState::fromJson(const QJsonValue& json)
{
    return {.id = json[u"id"].toString(),
            .state = fromName<State>(json[u"state"].toString()).value_or(State::Pending),
            .reason = messageFromJson(json[u"reason"]),
            .attempt = json[u"attempt"].toString(),
            .fingerprint = json[u"fingerprint"].toObject(),
            .seconds = json[u"seconds"].toDouble(),
            .files = json[u"files"].toInteger(),
            .bytes = json[u"bytes"].toInteger()};
}

} // namespace tasuki
