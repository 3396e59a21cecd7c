#pragma once

#include "logs/LogSummary.h"

namespace tasuki {

struct LossReading {
    qint64 step = Point::kNoStep;
    double loss = 0;
    std::optional<double> gradientNorm;
    // As in GRPO, whose loss is truly 0 for long stretches.
    bool hasReward = false;
    // A bar's redraw, or another rank's copy.
    bool isRepeat = false;

    // The Trainer leaves losses that are not numbers out of its mean, which is then 0.
    [[nodiscard]] bool mayHideNan() const;
};

// Follows a training's losses, to say whether it has stopped learning.
class Divergence {
public:
    void note(const LossReading& reading);
    // Good readings from here on are another training's, and no recovery.
    void endTraining() { m_endedATraining = hasLasted(); }

    // The latest reading may have been bad, so the next one matters.
    [[nodiscard]] bool isSuspected() const { return m_badReadings > 0; }
    [[nodiscard]] bool isNotANumber() const { return m_badReadings > m_excused; }
    // For longer than one bad batch explains, or to the end of an earlier training.
    [[nodiscard]] bool hasLasted() const;
    [[nodiscard]] qint64 firstBadStep() const { return m_firstBadStep; }

private:
    int m_badReadings = 0;
    int m_excused = 0;
    qint64 m_firstBadStep = Point::kNoStep;
    qint64 m_lastBadStep = Point::kNoStep;
    bool m_hasTrueZeros = false;
    bool m_endedATraining = false;
};

} // namespace tasuki
