#pragma once

#include "messages/Code.h"

#include <QJsonValue>
#include <QStringList>

#include <tl/expected.hpp>

#include <optional>

namespace tasuki {

using namespace Qt::StringLiterals;

// A store that the VM's disk is copied to.
enum class Mirror { None, Pc, Hub };

// An error, a warning or a reason, without its words: those are chosen where it is shown.
struct Message {
    Code code = Code::RunnerError;
    QStringList args;
    QString file;
    int line = 0;
    // In a notebook, from 1; the line then counts within the cell.
    int cell = 0;
    // Of the run that it is about. A code is the same on every store, and its words may not be.
    Mirror mirror = Mirror::None;

    bool operator==(const Message&) const = default;
};

template <typename Value>
using Expected = tl::expected<Value, Message>;

inline tl::unexpected<Message> failure(Code code, QStringList args = {})
{
    return tl::unexpected(Message{code, std::move(args)});
}

QJsonValue toJson(const std::optional<Message>& message);
std::optional<Message> messageFromJson(const QJsonValue& json);

} // namespace tasuki
