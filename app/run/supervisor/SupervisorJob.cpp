#include "run/supervisor/Supervisor.h"

namespace tasuki {

namespace {

constexpr int kSubmitTries = 4;
constexpr int kRestarts = 3;
// Two heartbeats and a half.
constexpr Millis kSilence = 5'000;
// A new window needs a CLI, a token and a kernel before its first heartbeat.
constexpr Millis kOpeningTime = 20'000;
constexpr Millis kSilentSurveyInterval = 3'000;
constexpr Millis kSubmitSurveyInterval = 5'000;

} // namespace

void Supervisor::submit(bool windDown)
{
    // A missing job keeps its id: if its launch is merely late, the second changes nothing.
    if (m_state.job.isEmpty()) {
        m_state.job = u"%1-%2"_s.arg(m_state.start).arg(++m_state.serial);
    }
    m_state.dirty = true;
    m_vm.jobIsMissing = m_vm.cancelled = false;
    m_vm.signalAt = m_now;
    begin(Work::Submit, windDown ? Phase::Releasing : Phase::Submitting,
          order::Submit{m_state.machine, m_state.job, windDown, secondsLeft()});
}

void Supervisor::on(const report::SubmitEnded& ended)
{
    m_work = Work::None;
    m_vm.signalAt = m_now;
    m_vm.takeOver = false;
    if (ended.launched) {
        m_vm.submitFailures = 0;
        return;
    }
    // The job may be running all the same; following it will tell.
    m_vm.confirmed = false;
    if (ended.refusal) {
        end(*ended.refusal);
    } else if (++m_vm.submitFailures >= kSubmitTries) {
        end({Code::SubmitFailed, {ended.detail}});
    }
}

void Supervisor::follow()
{
    m_vm.heard = false;
    m_vm.followedAt = m_now;
    m_vm.signalAt = m_vm.signalAt != 0 ? m_vm.signalAt : m_now;
    begin(Work::Follow, Phase::Following,
          order::Follow{m_state.machine, m_state.job, std::exchange(m_vm.takeOver, false)});
}

void Supervisor::on(const report::FollowEnded& ended)
{
    using Why = report::FollowEnded::Why;
    if (m_work != Work::Follow) {
        return;
    }
    abandonWork();
    switch (ended.why) {
    case Why::Window:
        break;
    case Why::Gap:
        m_vm.takeOver = true;
        break;
    case Why::Broken:
        m_vm.takeOver = true;
        m_vm.confirmed = false;
        m_retryAt = m_noSignal ? m_now + 2'000 : 0;
        loseSignal();
        break;
    case Why::NoJob:
        m_vm.jobIsMissing = true;
        break;
    case Why::RunnerDied:
        restartJob(Code::RunnerDied);
        break;
    }
}

void Supervisor::restartJob(Code why)
{
    m_state.job.clear();
    if (m_state.ending || m_state.stopping) {
        return;
    }
    warn(why);
    if (!m_state.failedStage.isEmpty()) {
        end({Code::StageFailed, {m_state.failedStage}});
    } else if (++m_vm.restarts > kRestarts) {
        end({Code::NoProgress, {QString::number(m_vm.restarts)}});
    }
}

void Supervisor::on(const input::Signal& /*signal*/)
{
    rememberAlive();
    m_vm.heard = true;
    m_vm.signalAt = m_now;
    regainSignal();
}

void Supervisor::on(const input::Progress& /*progress*/)
{
    m_state.progressed = true;
    m_vm.restarts = 0;
}

void Supervisor::on(const input::StageFailed& failed)
{
    m_state.failedStage = failed.id;
}

void Supervisor::on(const input::JobFinished& finished)
{
    if (m_work != Work::Follow) {
        return;
    }
    abandonWork();
    const Ending& ending = finished.ending;
    m_vm.mounted = false; // The flush unmounts.
    if (ending.reason.code == Code::DriveLost && !ending.flushed) {
        restartJob(Code::DriveLost);
        return;
    }
    m_state.job.clear();
    m_state.dirty = false;
    const bool isUnconfirmed = ending.ok() && !ending.flushed;
    end(isUnconfirmed ? Message{Code::FlushUnconfirmed} : ending.reason, ending.flushed);
    // After a failed flush, time is all that may still bring the files to Drive.
    const bool waits = !ending.flushed ||
                       (m_policy.holdsAfterFailure && rowOf(ending.reason.code).has(InvitesRetry));
    if (waits && m_policy.hasDrive && !m_state.stopping) {
        m_state.holdUntil = m_now + m_policy.patience;
    }
}

void Supervisor::on(const report::CancelEnded& ended)
{
    m_vm.cancelled = std::exchange(m_vm.cancelling, false) && ended.delivered;
    m_vm.cancelAt = m_now + 3'000;
}

void Supervisor::watchJob()
{
    if (m_work == Work::Submit && m_now > m_vm.signalAt + kSubmitSurveyInterval) {
        surveyIfDue(kSubmitSurveyInterval);
    }
    if (m_work != Work::Follow) {
        return;
    }
    if ((m_state.stopping || m_state.ending) && !m_vm.cancelled && !m_vm.cancelling &&
        m_now >= m_vm.cancelAt) {
        m_vm.cancelling = true;
        m_decisions.orders << order::Cancel{m_state.machine, m_state.job};
    }
    const Millis silence = m_now - m_vm.signalAt;
    if (silence > kSilence) {
        surveyIfDue(kSilentSurveyInterval);
        if (m_vm.heard || silence > kOpeningTime) {
            loseSignal();
        }
    }
}

void Supervisor::loseSignal()
{
    if (!std::exchange(m_noSignal, true)) {
        warn(Code::NoSignal);
    }
}

void Supervisor::regainSignal()
{
    if (std::exchange(m_noSignal, false)) {
        m_decisions.notices << Notice{{Code::SignalBack}};
    }
}

} // namespace tasuki
