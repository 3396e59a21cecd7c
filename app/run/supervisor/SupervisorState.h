#pragma once

#include "messages/Message.h"

#include <QJsonObject>

namespace tasuki {

// Milliseconds: since the epoch for a moment, and plain for a duration.
using Millis = qint64;

struct Ending {
    Message reason;
    // False when a VM went away with writes that Drive may not have.
    bool flushed = true;

    [[nodiscard]] bool ok() const { return reason.code == Code::RunFinished; }
    bool operator==(const Ending&) const = default;
};

// What the supervisor must not forget when the app dies. It is journalled before the orders
// that follow from it are carried out.
struct SupervisorState {
    bool active = false;
    QString start;
    // In order of preference; one empty name means no GPU.
    QStringList gpus;
    // 0 for none.
    double hoursLimit = 0;
    double unitsLimit = 0;
    bool stopping = false;
    // Numbers this Start's machines and jobs.
    int serial = 0;

    // The name of a machine that has been asked for and not yet seen.
    QString intent;
    // The machines that were there before it.
    QStringList bystanders;
    // An answer was lost, so a nameless machine that appears by then may be ours.
    Millis doubtUntil = 0;
    QStringList suspects;

    QString machine;
    QString hardware;
    Millis rentedAt = 0;
    Millis aliveAt = 0;
    // Compute units an hour; 0 when unknown.
    double rate = 0;
    // On this Start's earlier machines.
    Millis spent = 0;
    double unitsSpent = 0;
    bool progressed = false;
    int fruitlessMachines = 0;

    QString job;
    // A job has run on the machine since Drive was last flushed.
    bool dirty = false;
    QString failedStage;

    // While `active`, it is decided and only the release is left.
    std::optional<Ending> ending;
    Millis holdUntil = 0;

    [[nodiscard]] Millis timeUsed(Millis now) const;
    [[nodiscard]] double unitsUsed(Millis now) const;
    // Until the nearer limit; nothing when there is none.
    [[nodiscard]] std::optional<Millis> timeLeft(Millis now) const;

    bool operator==(const SupervisorState&) const = default;
};

QJsonObject toJson(const SupervisorState& state);
SupervisorState supervisorStateFromJson(const QJsonObject& json);

} // namespace tasuki
