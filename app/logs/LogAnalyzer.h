#pragma once

#include "logs/Diagnoser.h"
#include "logs/TrainingReader.h"
#include <QJsonObject>

namespace tasuki {

// Reads a growing log once, from its first byte, into a LogSummary.
class LogAnalyzer {
public:
    explicit LogAnalyzer(qsizetype maxPoints = 0) : m_training(maxPoints) {}

    void feed(QByteArrayView bytes);
    // With the unfinished last line, which is where a live bar is.
    [[nodiscard]] LogSummary summary() const;
    [[nodiscard]] qint64 bytesRead() const { return m_offset + m_cut + m_rest.size(); }

private:
    void read(QByteArrayView bytes, bool isFinal);

    TrainingReader m_training;
    Diagnoser m_diagnoser;
    LogSummary m_summary;
    QByteArray m_rest;
    // Where the unfinished line begins, and how much of it was too long to keep.
    qint64 m_offset = 0;
    qint64 m_cut = 0;
};

// A Trainer's trainer_state.json; nothing for other JSON.
std::optional<LogSummary> readTrainerState(const QJsonObject& state);

// One stage's attempts as a single line for each series.
struct StageCurves {
    Curves curves;
    // The steps at which a later attempt took over.
    QList<qint64> seams;

    // Steps that it repeats replace the earlier ones. `firstOwnStep` is for an attempt whose curves
    // also hold the history that it resumed from.
    void append(const Curves& attempt, qint64 firstOwnStep = Point::kNoStep);
};

} // namespace tasuki
