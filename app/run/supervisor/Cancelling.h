#pragma once

#include "run/supervisor/Inputs.h"
#include "run/supervisor/SupervisorContext.h"

namespace tasuki {

// Sees to it that one job ends when it should, without relying on its runner: it keeps the limit,
// raises the flags of the first Stop and the second, and tells when waiting is of no more use.
//
// It counts only time in which the VM could be reached, so a PC that slept or was offline takes
// nothing from a script that is saving.
class Cancelling {
public:
    // Whether a second Stop would shorten the wait.
    [[nodiscard]] bool canHurry() const { return !m_isFlushing && !m_hurriedAt; }
    [[nodiscard]] bool isFlushing() const { return m_isFlushing; }
    // The person has been told that the job is taking its time.
    [[nodiscard]] bool hasTold() const { return m_hasTold; }
    [[nodiscard]] bool isStuck(const SupervisorContext& run) const;

    void hurry();
    void on(const SupervisorContext& run, const input::Signal& signal);
    void on(const SupervisorContext& run, const report::CancelEnded& ended);
    void watch(SupervisorContext& run);

private:
    enum class Flag { None, Cancel, Hurry };

    void keepLimit(SupervisorContext& run, Millis passed);
    void raiseFlag(SupervisorContext& run);
    void tell(SupervisorContext& run);

    Millis m_watchedAt = 0;
    Millis m_heardAt = 0;
    bool m_isInStage = false;
    bool m_isFlushing = false;
    // The runner's count of bytes when it last made headway, and the time since.
    std::optional<qint64> m_moved;
    Millis m_stillFor = 0;

    Millis m_overdue = 0;
    // Since the job should have begun to end; and how much of that had passed at the hurry.
    Millis m_waited = 0;
    std::optional<Millis> m_hurriedAt;
    bool m_hasTold = false;

    Flag m_raised = Flag::None;
    Flag m_raising = Flag::None;
    Millis m_nextFlagAt = 0;
};

} // namespace tasuki
