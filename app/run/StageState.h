#pragma once

#include "base/Message.h"

#include <QJsonObject>

namespace tasuki {

// A stage as the runner last described it.
struct StageState {
    Q_GADGET

public:
    enum class State { Pending, Running, Done, Interrupted, Failed, Outdated, Damaged };
    Q_ENUM(State)

    QString id;
    State state = State::Pending;
    std::optional<Message> reason;
    QString attempt;
    QJsonObject fingerprint;
    double seconds = 0;
    qint64 files = 0;
    qint64 bytes = 0;

    static StageState fromJson(const QJsonValue& json);
};

using State = StageState::State;
using StageStates = QHash<QString, StageState>;

} // namespace tasuki
