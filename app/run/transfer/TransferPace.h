#pragma once

#include <QtGlobal>

#include <algorithm>
#include <chrono>

namespace tasuki {

// How many pieces travel at once, and how long one may take. The CLI says nothing until it has
// finished, so only the time that others took tells a slow line from a hung one.
class TransferPace {
public:
    using Time = std::chrono::milliseconds;

    explicit TransferPace(Time silence) : m_silence(silence) {}

    [[nodiscard]] int atOnce() const { return m_atOnce; }

    // Pieces that leave together stay in step: all wait for the processor, and then for the line.
    static Time gapAfter(qint64 bytes) { return bytes < kTellingBytes ? Time() : kGap; }

    [[nodiscard]] Time limit(bool isToVm, qint64 bytes, int failures) const
    {
        const double seconds = static_cast<double>(bytes) / (isToVm ? m_slowestUp : m_slowestDown);
        const Time usual = m_silence + Time(qRound64(seconds * 1000));
        return std::min<Time>(usual * (1 << std::min(failures, 4)), kLongest);
    }

    void noteArrived(bool isToVm, qint64 bytes, Time took)
    {
        if (bytes < kTellingBytes) {
            return;
        }
        const auto milliseconds = static_cast<double>(std::max<qint64>(1, took.count()));
        (isToVm ? m_slowestUp : m_slowestDown) =
            static_cast<double>(bytes) * 1000 / milliseconds / kMost;
        m_atOnce = std::clamp(m_atOnce + (took > kSlow ? -1 : 1), 1, kMost);
    }

    // On a slow line, pieces that share it would all run out of time, or look stalled.
    void noteTimedOut(qint64 bytes)
    {
        m_atOnce = std::max(1, m_atOnce - (bytes < kTellingBytes ? 0 : 1));
    }

private:
    static constexpr int kMost = 4;
    static constexpr qint64 kTellingBytes = 4LL * 1024 * 1024;
    static constexpr Time kGap{500};
    static constexpr Time kSlow{120'000};
    static constexpr Time kLongest{1'800'000};

    Time m_silence;
    int m_atOnce = kMost;
    // In bytes a second.
    double m_slowestUp = 150'000;
    double m_slowestDown = 150'000;
};

} // namespace tasuki
