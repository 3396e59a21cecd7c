#include "run/supervisor/Job.h"

#include <algorithm>

namespace tasuki {

namespace {

constexpr int kSubmitTries = 4;
constexpr int kRestarts = 3;
constexpr int kWindDownTries = 2;
// Two heartbeats and a half.
constexpr Millis kSilence = 5'000;
// A new follower needs a CLI, a token and a kernel before its first heartbeat.
constexpr Millis kOpeningTime = 20'000;
constexpr Millis kLongestOpening = 30'000;
constexpr Millis kSilentListingInterval = 3'000;
constexpr Millis kSubmitListingInterval = 5'000;

} // namespace

void Job::submit(SupervisorContext& run, bool isWindDown)
{
    // A missing job keeps its id: if its launch is merely late, the second changes nothing.
    if (run.state.job().isEmpty()) {
        run.useVmAs(use::Working{run.takeSerial()});
    }
    m_isMissing = false;
    m_cancel = m_cancel == Cancel::Delivered ? Cancel::Unsent : m_cancel;
    m_signalAt = run.now;
    run.begin(activity::Submitting{},
              order::Submit{run.state.machine(), run.state.job(), isWindDown, run.secondsLeft()});
}

bool Job::tryToFlush(SupervisorContext& run)
{
    if (m_windDowns >= kWindDownTries) {
        return false;
    }
    ++m_windDowns;
    submit(run, true);
    return true;
}

void Job::on(SupervisorContext& run, const report::SubmitEnded& ended)
{
    run.activity = activity::None{};
    m_signalAt = run.now;
    m_mustTakeOver = false;
    if (ended.launched) {
        m_submitFailures = 0;
        return;
    }
    // The job may be running all the same; following it will tell.
    run.sighting.isConfirmed = false;
    if (ended.refusal) {
        run.end(*ended.refusal);
    } else if (++m_submitFailures >= kSubmitTries) {
        run.end({Code::SubmitFailed, {ended.detail}});
    }
}

void Job::follow(SupervisorContext& run)
{
    m_signalAt = m_signalAt != 0 ? m_signalAt : run.now;
    run.begin(activity::Following{run.now}, order::Follow{run.state.machine(), run.state.job(),
                                                          std::exchange(m_mustTakeOver, false)});
}

void Job::on(SupervisorContext& run, const report::FollowEnded& ended)
{
    using Why = report::FollowEnded::Why;
    if (!run.is<activity::Following>()) {
        return;
    }
    run.abandon();
    switch (ended.why) {
    case Why::Window:
        break;
    case Why::Gap:
        m_mustTakeOver = true;
        break;
    case Why::Broken:
        m_mustTakeOver = true;
        run.sighting.isConfirmed = false;
        run.retryAt = run.hasNoSignal ? run.now + 2'000 : 0;
        run.loseSignal();
        break;
    case Why::NoJob:
        m_isMissing = true;
        break;
    case Why::RunnerDied:
        restart(run, Code::RunnerDied);
        break;
    }
}

void Job::on(SupervisorContext& run, const input::Signal& /*signal*/)
{
    run.noteVmAlive();
    if (auto* following = std::get_if<activity::Following>(&run.activity)) {
        following->hasHeard = true;
    }
    m_signalAt = run.now;
    run.regainSignal();
}

void Job::on(SupervisorContext& run, const input::Progress& /*progress*/)
{
    if (vm::Rented* rented = run.state.rented()) {
        rented->hasProgressed = true;
    }
    m_restarts = 0;
}

void Job::on(SupervisorContext& run, const input::JobFinished& finished)
{
    run.abandon();
    const Ending& ending = finished.ending;
    if (ending.reason.code == Code::DriveLost && !ending.flushed) {
        restart(run, Code::DriveLost);
        return;
    }
    const bool isUnconfirmed = ending.ok() && !ending.flushed;
    run.end(isUnconfirmed ? Message{Code::FlushUnconfirmed} : ending.reason, ending.flushed);
    // After a failed flush, time is all that may still bring the files to the store.
    const bool awaitsUploads = !ending.flushed && run.policy.store.uploadsLater;
    const bool awaitsRetry = run.policy.holdsAfterFailure && run.policy.store.needsConsent &&
                             rowOf(ending.reason.code).has(InvitesRetry);
    const bool holds = (awaitsUploads || awaitsRetry) && !run.state.isStopAsked();
    run.useVmAs(holds ? VmUse(use::Held{run.now + run.policy.patience}) : use::Idle{});
}

void Job::on(SupervisorContext& run, const report::CancelEnded& ended)
{
    m_cancel = m_cancel == Cancel::Sending && ended.delivered ? Cancel::Delivered : Cancel::Unsent;
    m_nextCancelAt = run.now + 3'000;
}

void Job::watch(SupervisorContext& run, Listing& listing)
{
    const Millis silence = run.now - m_signalAt;
    if (run.is<activity::Submitting>() && silence > kSubmitListingInterval) {
        listing.askIfDue(run, kSubmitListingInterval);
    }
    const auto* following = std::get_if<activity::Following>(&run.activity);
    if (following == nullptr) {
        return;
    }
    if (!run.state.isRunning() && m_cancel == Cancel::Unsent && run.now >= m_nextCancelAt) {
        m_cancel = Cancel::Sending;
        run.decisions.orders << order::Cancel{run.state.machine(), run.state.job()};
    }
    if (silence > kSilence) {
        listing.askIfDue(run, kSilentListingInterval);
        if (following->hasHeard || silence > kOpeningTime) {
            run.loseSignal();
        }
    }
}

void Job::reconnectIfSilent(SupervisorContext& run)
{
    const auto* following = std::get_if<activity::Following>(&run.activity);
    if (following != nullptr && run.now - std::max(m_signalAt, following->since) >
                                    (following->hasHeard ? kSilence : kLongestOpening)) {
        run.abandon();
        m_mustTakeOver = true;
    }
}

void Job::restart(SupervisorContext& run, Code why)
{
    run.useVmAs(use::Unflushed{});
    if (!run.state.isRunning()) {
        return;
    }
    run.warn({why});
    if (!run.state.failedStage.isEmpty()) {
        run.end({Code::StageFailed, {run.state.failedStage}});
    } else if (++m_restarts > kRestarts) {
        run.end({Code::NoProgress, {QString::number(m_restarts)}});
    }
}

} // namespace tasuki
