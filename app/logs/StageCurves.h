#pragma once

#include "logs/LogSummary.h"
#include "logs/Metrics.h"

namespace tasuki {

struct AttemptSummary {
    LogSummary summary;
    Metrics metrics;
    // What the adapters recorded, by the training's number. Under 0 is the checkpoints'
    // trainer_state.json, which is always behind the log.
    QMap<int, Curves> recorded;
};

// One training's attempts as a single line for each series.
struct StageCurves {
    Curves curves;
    // The steps at which a later attempt took over.
    QList<qint64> seams;
    // Otherwise its readings are merely counted.
    bool hasSteps = true;

    // Steps that it repeats replace the earlier ones. `firstOwnStep` is for an attempt whose curves
    // also hold the history that it resumed from.
    void append(const Curves& attempt, qint64 firstOwnStep = Point::kNoStep);
};

// A stage's trainings by their numbers, from 1. Without an adapter to tell them apart, they are
// one.
QMap<int, StageCurves> trainingsIn(const QList<AttemptSummary>& attempts);

} // namespace tasuki
