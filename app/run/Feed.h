#pragma once

#include "run/Record.h"
#include "run/RunFolder.h"
#include "targets/Frame.h"

namespace tasuki {

// What one frame from the follower amounts to.
struct Digest {
    QList<Input> inputs;
    // To be journalled after the inputs are handled: a crash between repeats them, harmlessly.
    std::optional<QJsonObject> event;
    bool logGrew = false;
    std::optional<Message> problem;
};

// Stores log bytes, and notices a frame that is missing. The PC's copy of a log only grows, and
// its size is the offset that following resumes from.
class Feed {
public:
    explicit Feed(RunFolder folder) : m_folder(std::move(folder)) {}

    Digest digest(const Frame& frame, const Record& record);
    [[nodiscard]] qint64 offset(const Record& record) const;

private:
    [[nodiscard]] bool isInStep(const Frame& frame, const Record& record) const;
    [[nodiscard]] Digest storeMeasurement(QJsonObject event, const QString& attempt) const;
    Digest store(const QByteArray& bytes, const QString& attempt);

    RunFolder m_folder;
    // A log that this PC cannot store must not keep the run's events from it.
    QString m_unwritableAttempt;
};

} // namespace tasuki
