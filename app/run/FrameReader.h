#pragma once

#include "run/DivergenceAlarm.h"
#include "run/journal/RunFolder.h"
#include "run/journal/RunHistory.h"
#include "targets/Frame.h"

namespace tasuki {

// What one frame from the follower amounts to.
struct FrameContents {
    QList<Input> inputs;
    // To be journalled after the inputs are handled: a crash between repeats them, harmlessly.
    std::optional<QJsonObject> event;
    bool logGrew = false;
    std::optional<Message> problem;
    QList<Notice> notices;
};

// Stores log bytes, and notices a frame that is missing. The PC's copy of a log only grows, and
// its size is the offset that following resumes from.
class FrameReader {
public:
    explicit FrameReader(RunFolder folder) : m_folder(std::move(folder)) {}

    FrameContents read(const Frame& frame, const RunHistory& history);
    [[nodiscard]] qint64 offset(const RunHistory& history) const;

private:
    [[nodiscard]] bool isInStep(const Frame& frame, const RunHistory& history) const;
    FrameContents readEvent(const QJsonObject& json, const RunHistory& history);
    [[nodiscard]] FrameContents storeMeasurement(QJsonObject event, const QString& attempt) const;
    std::optional<Message> storeTail(const Frame& frame, const RunHistory& history);
    FrameContents store(const QByteArray& bytes, const QString& attempt);

    RunFolder m_folder;
    DivergenceAlarm m_alarm;
    // A log that this PC cannot store must not keep the run's events from it.
    QString m_unwritableAttempt;
};

} // namespace tasuki
