#include "messages/Message.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tasuki {

QJsonValue toJson(const std::optional<Message>& message)
{
    if (!message) {
        return QJsonValue::Null;
    }
    return QJsonObject{{u"code"_s, nameOf(message->code)},
                       {u"args"_s, QJsonArray::fromStringList(message->args)}};
}

std::optional<Message> messageFromJson(const QJsonValue& json)
{
    if (!json.isObject()) {
        return std::nullopt;
    }
    const QString name = json[u"code"].toString();
    if (const auto code = codeNamed(name)) {
        return Message{*code, json[u"args"].toVariant().toStringList()};
    }
    return Message{Code::RunnerError, {name}};
}

} // namespace tasuki
