#include "logs/Divergence.h"

#include <cmath>

namespace tasuki {
namespace {

// fp16 skips a step for each halving of its loss scale, which begins at 2^16.
constexpr int kMostSkippedSteps = 20;
// Three bad readings in a row, or two that are this far apart, are no accident.
constexpr int kLastingReadings = 3;
constexpr qint64 kLastingSteps = 10;

} // namespace

bool LossReading::mayHideNan() const
{
    return loss == 0 && gradientNorm && !std::isfinite(*gradientNorm);
}

void Divergence::note(const LossReading& reading)
{
    if (std::isfinite(reading.loss) && !reading.mayHideNan()) {
        m_hasTrueZeros = m_hasTrueZeros || reading.loss == 0;
        m_badReadings = 0;
        return;
    }
    m_firstBadStep = m_badReadings == 0 ? reading.step : m_firstBadStep;
    m_lastBadStep = reading.step;
    m_badReadings += reading.isRepeat && m_badReadings > 0 ? 0 : 1;
    const bool mayBeTrue = reading.loss == 0 && (reading.hasReward || m_hasTrueZeros);
    m_excused = mayBeTrue ? kMostSkippedSteps : 0;
}

bool Divergence::hasLasted() const
{
    const int readings = m_badReadings - m_excused;
    return m_endedATraining || readings >= kLastingReadings ||
           (readings > 1 && m_lastBadStep - m_firstBadStep >= kLastingSteps);
}

} // namespace tasuki
