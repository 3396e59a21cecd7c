#pragma once

#include "messages/Message.h"

#include <QJsonObject>

namespace tasuki {

// A stage as the runner last described it.
struct StageState {
    Q_GADGET

public:
    enum class State { Pending, Running, Done, Interrupted, Failed, Outdated, Damaged };
    Q_ENUM(State)
    // None on targets that have no Drive.
    enum class Upload { None, Uploading, OnDrive, Unconfirmed };
    Q_ENUM(Upload)

    QString id;
    State state = State::Pending;
    std::optional<Message> reason;
    QString attempt;
    QJsonObject fingerprint;
    double seconds = 0;
    qint64 files = 0;
    qint64 bytes = 0;

    // The rest comes from the run's other events, and outlasts a change of state.
    struct Saved {
        Upload upload = Upload::None;
        // Steps of the newest checkpoint, and of the newest known to be on Drive; 0 for none.
        qint64 checkpoint = 0;
        qint64 checkpointOnDrive = 0;
        qint64 bytesFetched = 0;
        qint64 bytesToFetch = 0;
    } saved;
    // Its settings have changed on this PC since its last attempt.
    bool isEdited = false;

    static StageState fromJson(const QJsonValue& json);
};

using State = StageState::State;
using Upload = StageState::Upload;
using StageStates = QHash<QString, StageState>;

} // namespace tasuki
