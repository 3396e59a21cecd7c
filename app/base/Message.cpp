#include "base/Message.h"

#include "base/EnumNames.h"
#include "base/Json.h"

namespace tasuki {

QJsonValue toJson(const std::optional<Message>& message)
{
    if (!message) {
        return QJsonValue::Null;
    }
    return QJsonObject{{u"code"_s, nameOf(message->code)}, {u"args"_s, toJson(message->args)}};
}

std::optional<Message> messageFromJson(const QJsonValue& json)
{
    if (!json.isObject()) {
        return std::nullopt;
    }
    const QString name = json[u"code"].toString();
    if (const auto code = fromName<Code>(name)) {
        return Message{*code, toStrings(json[u"args"])};
    }
    return Message{Code::RunnerError, {name}};
}

} // namespace tasuki
