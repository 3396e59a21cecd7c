#include "run/supervisor/Supervisor.h"

namespace tasuki {

namespace {

constexpr double kDefaultHours = 24;
constexpr int kWindDownTries = 2;
constexpr Millis kHoldSurveyInterval = 30'000;
constexpr Millis kConfirmInterval = 300;

} // namespace

Supervisor::Supervisor(Policy policy, SupervisorState state)
    : m_policy(std::move(policy)), m_state(std::move(state))
{
}

Decisions Supervisor::handle(const Input& input, Millis now)
{
    m_now = now;
    std::visit([this](const auto& it) { on(it); }, input);
    advance();
    return std::exchange(m_decisions, {});
}

Millis Supervisor::releaseAt() const
{
    if (m_phase == Phase::Holding) {
        return m_state.holdUntil;
    }
    return m_consent && m_waitingSince != 0 ? m_waitingSince + m_policy.patience : 0;
}

void Supervisor::on(const input::Tick& /*tick*/)
{
    // With a job, the limit is the runner's to keep: it does so with the app gone too.
    if (m_state.active && !m_state.ending && m_state.job.isEmpty() && m_state.intent.isEmpty() &&
        m_state.timeLeft(m_now).value_or(1) <= 0) {
        if (m_work == Work::Mount) {
            abandonWork();
        }
        end({Code::Budget});
    }
    watchConsent();
    watchJob();
}

void Supervisor::on(const input::Start& start)
{
    if (!canStart()) {
        return;
    }
    // A held machine and the doubts about others carry over; all else starts afresh.
    const SupervisorState old = m_state;
    m_state = {.active = true,
               .start = start.id,
               .gpus = start.gpus.isEmpty() ? QStringList{QString()} : start.gpus,
               .hoursLimit =
                   start.limits.hours > 0 || !m_policy.rented ? start.limits.hours : kDefaultHours,
               .unitsLimit = start.limits.units,
               .bystanders = old.bystanders,
               .suspects = old.suspects,
               .machine = old.machine,
               .hardware = old.hardware,
               .rentedAt = m_now,
               .rate = old.rate,
               .dirty = old.dirty};
    m_vm = {};
    m_prepared = false;
    m_retryAt = m_waitingSince = 0;
    m_gpuIndex = m_rentRounds = m_rentFailures = m_surveyFailures = 0;
    m_rejectedGpus.clear();
    note(Code::RunStarted);
}

void Supervisor::on(const input::Stop& stop)
{
    if (!m_state.active) {
        return;
    }
    if (stop.reason) {
        end(*stop.reason);
    }
    m_state.stopping = true;
    m_state.holdUntil = 0;
    m_retryAt = 0;
    m_consent.reset();
    // An Acquire is left to end: only its answer leads to the machine.
    if (m_work == Work::Mount || m_work == Work::Submit) {
        abandonWork();
    }
}

void Supervisor::on(const input::ReleaseNow& /*release*/)
{
    on(input::Stop{});
    if (m_state.machine.isEmpty() || m_work == Work::Release) {
        return;
    }
    if (m_work == Work::Follow) {
        abandonWork();
    }
    end({Code::RunStopped}, !m_state.dirty);
    m_state.job.clear();
    m_state.dirty = false;
}

void Supervisor::on(const Report& report)
{
    std::visit([this](const auto& it) { on(it); }, report);
}

void Supervisor::on(const report::Prepared& prepared)
{
    m_work = Work::None;
    m_prepared = !prepared.problem;
    if (m_prepared) {
        return;
    }
    if (m_state.machine.isEmpty() && m_state.intent.isEmpty()) {
        m_evicting.clear();
        end(*prepared.problem);
        finish();
        return;
    }
    // A VM may be running, so giving up is not an option.
    if (!std::exchange(m_noSignal, true)) {
        warn(prepared.problem->code, prepared.problem->args);
    }
    m_retryAt = m_now + 15'000;
}

void Supervisor::on(const report::Noticed& noticed)
{
    m_decisions.notices << Notice{noticed.message};
}

double Supervisor::secondsLeft() const
{
    const auto left = m_state.timeLeft(m_now);
    return left ? static_cast<double>(std::max<Millis>(*left, 1)) / 1000 : 0;
}

void Supervisor::advance()
{
    if (!isBusy()) {
        m_phase = Phase::Idle;
    }
    if (!isBusy() || m_work != Work::None || m_now < m_retryAt) {
        return;
    }
    if (!m_prepared) {
        begin(Work::Prepare, Phase::Preparing, order::Prepare{});
    } else if (!m_state.intent.isEmpty()) {
        m_phase = Phase::Renting;
        surveyIfDue(m_acquired.result == report::AcquireEnded::Result::Unknown ? 3'000 : 0);
    } else if (m_releaseUnproved) {
        surveyIfDue(0);
    } else if (!m_evicting.isEmpty()) {
        begin(Work::Release, Phase::Releasing, order::Release{m_evicting.constFirst()});
    } else if (!m_state.machine.isEmpty()) {
        advanceWithMachine();
    } else if (wantsMachine()) {
        // The survey's answer is what rents: the list of bystanders must be fresh.
        surveyIfDue(m_state.suspects.isEmpty() ? 0 : 10'000);
    } else {
        end({Code::RunStopped});
        finish();
    }
}

void Supervisor::advanceWithMachine()
{
    const bool isOver = m_state.ending || m_state.stopping;
    if (!m_vm.confirmed) {
        surveyIfDue(kConfirmInterval);
    } else if (!m_state.job.isEmpty() && !m_vm.jobIsMissing) {
        follow();
    } else if (isOver) {
        windUp();
    } else if (m_vm.mounted) {
        submit(false);
    } else if (!m_consent || m_consent->answered) {
        mount();
    }
}

void Supervisor::windUp()
{
    end({Code::RunStopped});
    if (m_state.dirty && m_vm.windDowns < kWindDownTries) {
        ++m_vm.windDowns;
        submit(true);
    } else if (m_now < m_state.holdUntil) {
        m_phase = Phase::Holding;
        surveyIfDue(kHoldSurveyInterval);
    } else {
        m_state.holdUntil = 0;
        begin(Work::Release, Phase::Releasing, order::Release{m_state.machine});
    }
}

void Supervisor::begin(Work work, Phase phase, const Order& order)
{
    m_work = work;
    m_phase = phase;
    m_decisions.orders << order;
}

void Supervisor::abandonWork()
{
    if (std::exchange(m_work, Work::None) != Work::None) {
        m_decisions.orders << order::Abandon{};
    }
}

// The first reason stands: what goes wrong while winding up does not replace it.
void Supervisor::end(const Message& reason, bool flushed)
{
    if (!m_state.ending) {
        m_state.ending = Ending{reason};
        if (reason.code == Code::Budget) {
            warn(Code::Budget);
        }
    }
    m_state.ending->flushed = m_state.ending->flushed && flushed;
    m_consent.reset();
}

void Supervisor::finish()
{
    withdrawSignIn();
    if (std::exchange(m_state.active, false) && m_state.ending) {
        if (m_state.ending->reason.code != Code::Budget) {
            m_decisions.notices << Notice{m_state.ending->reason};
        }
    }
    m_state.stopping = false;
    m_phase = Phase::Idle;
    m_noSignal = false;
}

void Supervisor::note(Code code, const QStringList& args)
{
    if (code == Code::DriveMounted ? m_policy.hasDrive
                                   : m_policy.rented || code == Code::RunStarted) {
        m_decisions.notices << Notice{{code, args}};
    }
}

void Supervisor::warn(Code code, const QStringList& args)
{
    m_decisions.notices << Notice{{code, args}, true};
}

} // namespace tasuki
