#include "run/supervisor/Absence.h"

#include <cstdlib>

namespace tasuki {

namespace {

// Longer than a night, so that a run goes on by itself in the morning.
constexpr Millis kLongAbsence = 16LL * 3'600'000;
constexpr Millis kAttendanceInterval = 600'000;
// More than a heartbeat can be late.
constexpr Millis kClockTolerance = 60'000;

} // namespace

void noteTime(SupervisorContext& run, Millis now)
{
    if (run.now != 0 && now > run.now + kUnwatchedTime) {
        run.wokeAt = now;
    }
    run.now = now;
    Recovery& recovery = run.state.recovery;
    const Millis away = now - recovery.attendedAt;
    if (!run.state.isRunning() || !run.policy.rented || away < kAttendanceInterval) {
        return;
    }
    if (recovery.attendedAt != 0 && away > kLongAbsence) {
        recovery.awayFor += away;
    }
    recovery.attendedAt = now;
}

SupervisorState withoutUnsureTime(SupervisorState state, Millis gap)
{
    vm::Rented* rented = state.rented();
    if (rented == nullptr || gap <= kClockTolerance) {
        return state;
    }
    if (auto* working = std::get_if<use::Working>(&rented->use)) {
        // Nothing would ever confirm it.
        if (!working->clockLead) {
            return state;
        }
        *working->clockLead += gap;
    }
    rented->rentedAt += gap;
    rented->aliveAt += gap;
    return state;
}

void alignWithVmClock(SupervisorContext& run, Millis vmClock)
{
    vm::Rented* rented = run.state.rented();
    auto* working = rented != nullptr ? std::get_if<use::Working>(&rented->use) : nullptr;
    if (working == nullptr) {
        return;
    }
    const Millis lead = run.now - vmClock;
    const Millis jump = lead - working->clockLead.value_or(lead);
    if (std::abs(jump) > kClockTolerance) {
        rented->rentedAt += jump;
        rented->aliveAt = run.now;
    } else if (working->clockLead) {
        return;
    }
    working->clockLead = lead;
}

} // namespace tasuki
