#include "run/supervisor/Cancelling.h"

#include <algorithm>
#include <cstdlib>

namespace tasuki {

namespace {

// The runner's 120 s for a script to save, and time for it to notice.
constexpr Millis kSavingTime = 140'000;
constexpr Millis kHurriedTime = 30'000;
// Even for a runner that is still reading, as it does to record a stage's files.
constexpr Millis kLongestStop = 900'000;
// A little over the runner's own patience with a flush.
constexpr Millis kStalledFlushTime = 720'000;
constexpr Millis kStalledLastFlushTime = 60'000;
constexpr qint64 kHeadwayBytes = 5'000'000;
constexpr Millis kContactLife = 15'000;
constexpr Millis kLongestTick = 2'000;

bool shouldEnd(const SupervisorState& state)
{
    return !state.isRunning() || state.hasFlushJob();
}

} // namespace

bool Cancelling::isStuck(const SupervisorContext& run) const
{
    if (run.policy.endsStuckJobs) {
        return false;
    }
    if (m_isFlushing) {
        const Millis until = run.state.flushUntil();
        const bool isLate = until != 0 && run.now >= until;
        return m_stillFor > (isLate ? kStalledLastFlushTime : kStalledFlushTime);
    }
    return m_hurriedAt && m_waited > *m_hurriedAt + kHurriedTime &&
           (m_stillFor > kHurriedTime || m_waited > kLongestStop);
}

void Cancelling::hurry()
{
    if (canHurry()) {
        m_hurriedAt = m_waited;
    }
}

void Cancelling::on(const SupervisorContext& run, const input::Signal& signal)
{
    if (std::exchange(m_heardAt, run.now) == 0) {
        m_overdue = 0;
    }
    m_isInStage = signal.isInStage;
    if (signal.isFlushing && !std::exchange(m_isFlushing, true)) {
        m_moved.reset();
        m_stillFor = 0;
    }
    if (signal.moved && (!m_moved || std::abs(*signal.moved - *m_moved) >= kHeadwayBytes)) {
        m_moved = signal.moved;
        m_stillFor = 0;
    }
    // However slow the line is. The runner calls its own transfer stalled, and Flushing bounds it.
    if (signal.isSending && m_isFlushing) {
        m_stillFor = 0;
    }
}

void Cancelling::on(const SupervisorContext& run, const report::CancelEnded& ended)
{
    const Flag flag = std::exchange(m_raising, Flag::None);
    if (flag == Flag::None || !ended.delivered) {
        m_nextFlagAt = flag == Flag::None ? m_nextFlagAt : run.now + 3'000;
        return;
    }
    m_raised = flag;
    m_nextFlagAt = 0;
    // The runner's time begins now.
    if (m_hurriedAt) {
        m_hurriedAt = m_waited;
    } else {
        m_waited = 0;
    }
}

void Cancelling::watch(SupervisorContext& run)
{
    const Millis sinceLast = run.now - std::exchange(m_watchedAt, run.now);
    if (run.is<activity::Submitting>()) {
        return;
    }
    const bool isReachable = run.now < run.sighting.aliveAt + kContactLife;
    const Millis passed = isReachable ? std::min(sinceLast, kLongestTick) : 0;
    keepLimit(run, passed);
    // A flush that cannot be measured is left to its runner, unless that has fallen silent too.
    const bool isHeard = run.now < m_heardAt + kContactLife;
    if (!m_isFlushing || (isHeard ? m_moved.has_value() : shouldEnd(run.state))) {
        m_stillFor += passed;
    }
    if (m_isFlushing || !shouldEnd(run.state)) {
        return;
    }
    m_waited += passed;
    if (m_waited > kSavingTime) {
        hurry();
    }
    raiseFlag(run);
    tell(run);
}

void Cancelling::keepLimit(SupervisorContext& run, Millis passed)
{
    if (run.policy.endsStuckJobs || m_isFlushing || !run.state.isRunning() ||
        run.state.budget.timeLeft(run.state.timeOnVm(run.now)).value_or(1) > 0) {
        m_overdue = 0;
        return;
    }
    // The runner goes first, and one that has not been heard may have finished long ago.
    m_overdue += passed;
    if (m_overdue > (m_heardAt != 0 ? 15'000 : 90'000)) {
        run.end({Code::Budget});
    }
}

void Cancelling::raiseFlag(SupervisorContext& run)
{
    // A job that only flushes is launched with its flag up, as a rule.
    const bool isNeedless = run.state.hasFlushJob() && m_waited < 10'000 && !m_hurriedAt;
    const Flag wanted = m_hurriedAt ? Flag::Hurry : Flag::Cancel;
    if (isNeedless || m_raised == wanted || run.now < m_nextFlagAt ||
        !run.is<activity::Following>()) {
        return;
    }
    m_raising = m_raised == Flag::None ? Flag::Cancel : Flag::Hurry;
    m_nextFlagAt = run.now + 60'000;
    run.decisions.orders << order::Cancel{run.state.machine(), run.state.job(),
                                          m_raising == Flag::Hurry};
}

void Cancelling::tell(SupervisorContext& run)
{
    if (m_hasTold || m_hurriedAt || run.state.flushUntil() != 0) {
        return;
    }
    // A service passes flags and events on slowly.
    if (m_isInStage && m_raised != Flag::None &&
        m_waited > (run.policy.endsStuckJobs ? 30'000 : 6'000)) {
        m_hasTold = true;
        run.warn({Code::WaitingForSave});
    } else if (!run.policy.endsStuckJobs && m_waited > 30'000) {
        m_hasTold = true;
        run.warn({Code::SlowToStop});
    }
}

} // namespace tasuki
