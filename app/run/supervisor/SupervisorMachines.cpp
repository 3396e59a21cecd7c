#include "run/supervisor/Supervisor.h"

#include <algorithm>

namespace tasuki {

namespace {

using AcquireResult = report::AcquireEnded::Result;

constexpr int kFruitlessMachines = 3;
constexpr int kRentFailures = 3;
constexpr int kRentRounds = 8;
constexpr int kFirstSurveyTries = 3;
constexpr int kQuietReleaseTries = 3;
// How long a machine may take to be listed after the answer to its request was lost.
constexpr Millis kSettleTime = 20'000;
// After this, a nameless machine that appears is someone's notebook.
constexpr Millis kDoubtTime = 180'000;
constexpr Millis kSurveyLife = 40'000;

Millis backOff(Millis first, int failures, Millis longest)
{
    return std::min(first << std::clamp(failures - 1, 0, 10), longest);
}

bool lists(const QList<Machine>& machines, const QString& id)
{
    return std::ranges::find(machines, id, &Machine::id) != machines.end();
}

} // namespace

void Supervisor::surveyIfDue(Millis interval)
{
    if (m_surveyFailures > 0) {
        interval = std::max(interval, backOff(1'000, m_surveyFailures, m_signIn ? 15'000 : 8'000));
    }
    if (m_prepared && !m_surveying && m_now >= m_surveyedAt + interval) {
        m_surveying = true;
        m_surveyAskedAt = m_now;
        m_decisions.orders << order::ListMachines{!m_state.intent.isEmpty()};
    }
}

void Supervisor::on(const report::MachinesListed& listed)
{
    m_surveying = false;
    m_surveyedAt = m_now;
    m_surveyFailures = 0;
    m_releaseUnproved = false;
    withdrawSignIn();
    if (m_state.job.isEmpty()) {
        regainSignal();
    }
    accountForOthers(listed.machines);
    if (!m_state.intent.isEmpty()) {
        settleIntent(listed.machines);
    } else if (lists(listed.machines, m_state.machine)) {
        m_vm.endedAt = std::ranges::find(listed.machines, m_state.machine, &Machine::id)->endedAt;
        machineIsAlive();
    } else if (!m_state.machine.isEmpty()) {
        machineIsGone();
    }
    if (wantsMachine() && m_state.suspects.isEmpty() && m_evicting.isEmpty() &&
        m_work == Work::None && m_prepared && m_now >= m_retryAt &&
        m_now < m_surveyAskedAt + kSurveyLife) {
        acquire(listed.machines);
    }
}

void Supervisor::on(const report::ListingFailed& failed)
{
    m_surveying = false;
    m_surveyedAt = m_now;
    if (++m_surveyFailures == 1) {
        m_surveyCauses.clear();
    }
    if (!isBusy()) {
        return;
    }
    // The CLI also asks for a sign-in when it merely cannot reach Google, so surveys go on.
    if (failed.needsSignIn) {
        if (!std::exchange(m_signingIn, true)) {
            m_decisions.orders << order::SignIn{};
        }
    } else if (m_state.serial > 0 || !m_state.machine.isEmpty()) {
        if (m_work != Work::Follow) {
            loseSignal();
        }
        if (failed.problem && !m_surveyCauses.contains(failed.problem->code)) {
            m_surveyCauses << failed.problem->code;
            warn(failed.problem->code, failed.problem->args);
        }
    } else if (m_surveyFailures >= kFirstSurveyTries) {
        end(failed.problem.value_or(Message{Code::Unreachable, {failed.detail}}));
    }
}

bool Supervisor::wantsMachine() const
{
    return m_state.active && !m_state.ending && !m_state.stopping && m_state.machine.isEmpty() &&
           m_state.intent.isEmpty();
}

QString Supervisor::namePrefix() const
{
    return u"tasuki-%1-"_s.arg(m_policy.client);
}

void Supervisor::acquire(const QList<Machine>& machines)
{
    m_state.bystanders.clear();
    for (const Machine& machine : machines) {
        m_state.bystanders << machine.id;
    }
    // A name in use would make the CLI forget the first VM.
    m_state.intent = namePrefix() + u"%1-%2"_s.arg(m_state.start).arg(++m_state.serial);
    begin(Work::Acquire, Phase::Renting,
          order::Acquire{m_state.intent, m_state.gpus.value(m_gpuIndex), !machines.isEmpty(),
                         secondsLeft()});
}

void Supervisor::on(const report::AcquireEnded& ended)
{
    m_work = Work::None;
    m_acquired = ended;
    m_acquireEndedAt = m_now;
    if (ended.result == AcquireResult::NotTried) {
        m_state.intent.clear();
        end(ended.problem.value_or(Message{Code::RentFailed}));
    }
}

void Supervisor::settleIntent(const QList<Machine>& machines)
{
    const auto ours = std::ranges::find(machines, m_state.intent, &Machine::name);
    if (ours != machines.end()) {
        m_state.machine = ours->id;
        m_state.hardware = ours->hardware;
        m_state.rentedAt = m_now;
        m_state.rate = m_acquired.rate;
        m_state.progressed = false;
        m_vm = {.confirmed = true};
        m_gpuIndex = m_rentRounds = m_rentFailures = 0;
        note(Code::VmRented, {ours->hardware});
        if (m_policy.rented && m_state.unitsLimit > 0 && m_state.rate <= 0) {
            warn(Code::RateUnknown);
        }
    } else if (m_acquired.result == AcquireResult::Rejected ||
               m_acquired.result == AcquireResult::NoCapacity) {
        chooseNextGpu();
    } else {
        m_state.doubtUntil = m_policy.rented ? m_now + kDoubtTime : 0;
        accountForOthers(machines);
        m_acquireEndedAt = m_acquireEndedAt != 0 ? m_acquireEndedAt : m_now;
        if (m_policy.rented && m_state.suspects.isEmpty() &&
            m_surveyAskedAt < m_acquireEndedAt + kSettleTime) {
            m_acquired.result = AcquireResult::Unknown;
            return;
        }
        if (++m_rentFailures >= kRentFailures) {
            end({Code::RentFailed, {m_acquired.detail}});
        }
    }
    m_state.intent.clear();
}

void Supervisor::chooseNextGpu()
{
    const QString refused = m_state.gpus.value(m_gpuIndex);
    if (m_acquired.result == AcquireResult::Rejected && !m_rejectedGpus.contains(refused)) {
        m_rejectedGpus << refused;
    }
    if (m_rejectedGpus.size() == m_state.gpus.size()) {
        end({Code::GpuRefused, {m_rejectedGpus.join(u", ")}});
        return;
    }
    const qsizetype last = m_gpuIndex;
    m_gpuIndex = (m_gpuIndex + 1) % m_state.gpus.size();
    while (m_rejectedGpus.contains(m_state.gpus[m_gpuIndex])) {
        m_gpuIndex = (m_gpuIndex + 1) % m_state.gpus.size();
    }
    if (m_gpuIndex > last) {
        warn(Code::GpuSkipped, {refused, m_state.gpus[m_gpuIndex]});
    } else if (++m_rentRounds >= kRentRounds) {
        end({Code::NoCapacity});
    } else {
        const Millis wait = backOff(30'000, m_rentRounds, 600'000);
        m_retryAt = m_now + wait;
        warn(Code::WaitingForCapacity, {QString::number(wait / 1000)});
    }
}

// A stray machine with our name is released. A nameless one only may be ours, so it is reported.
void Supervisor::accountForOthers(const QList<Machine>& machines)
{
    const auto isGone = [&](const QString& id) { return !lists(machines, id); };
    m_state.suspects.removeIf(isGone);
    if (m_evicting.removeIf(isGone) > 0) {
        m_releases = 0;
    }
    for (const Machine& other : machines) {
        if (other.id == m_state.machine || m_evicting.contains(other.id)) {
            continue;
        }
        if (other.name.startsWith(namePrefix()) && other.name != m_state.intent) {
            m_evicting << other.id;
        } else if (other.name.isEmpty() && m_surveyAskedAt < m_state.doubtUntil &&
                   !m_state.bystanders.contains(other.id) && !m_state.suspects.contains(other.id)) {
            m_state.suspects << other.id;
            warn(Code::OrphanVm, {other.id});
        }
    }
}

void Supervisor::on(const input::StopSuspects& /*stop*/)
{
    m_evicting += m_state.suspects;
    m_evicting.removeDuplicates();
    m_retryAt = 0;
}

void Supervisor::on(const input::DisownSuspects& /*disown*/)
{
    m_state.bystanders += std::exchange(m_state.suspects, {});
}

void Supervisor::machineIsAlive()
{
    m_vm.confirmed = true;
    rememberAlive();
    // Alive, yet silent for longer than opening a window takes: the connection is what died.
    const Millis silence = m_now - std::max(m_vm.signalAt, m_vm.followedAt);
    if (m_work == Work::Follow && silence > (m_vm.heard ? 5'000 : 30'000)) {
        abandonWork();
        m_vm.takeOver = true;
    }
}

void Supervisor::rememberAlive()
{
    // Coarsely, as each change is journalled.
    if (m_now > m_state.aliveAt + 120'000) {
        m_state.aliveAt = m_now;
    }
    m_vm.aliveAt = m_now;
}

void Supervisor::machineIsGone()
{
    const bool wasAsking = m_consent.has_value();
    const bool flushed = !m_state.dirty;
    if (m_work != Work::Prepare && m_work != Work::Release) {
        abandonWork();
    }
    // Not until now: the night that a PC slept through after its VM went was not billed.
    const Millis seen = std::max(m_state.aliveAt, m_vm.aliveAt);
    const Millis until =
        std::max(m_state.rentedAt, m_vm.endedAt != 0 ? std::min(seen, m_vm.endedAt) : seen);
    m_state.unitsSpent = m_state.unitsUsed(until);
    m_state.spent = m_state.timeUsed(until);
    m_state.machine.clear();
    m_state.job.clear();
    m_state.dirty = false;
    m_state.holdUntil = 0;
    m_consent.reset();
    m_noSignal = false;
    m_vm = {};
    m_retryAt = m_releases = 0;

    if (!m_state.failedStage.isEmpty()) {
        // Its marker may have died with the VM, and a recovery would then run it again.
        end({Code::StageFailed, {m_state.failedStage}}, flushed);
    } else if (m_state.ending || m_state.stopping) {
        end({Code::RunStopped}, flushed);
    }
    if (m_state.ending) {
        note(Code::VmReleased);
        return;
    }
    m_phase = Phase::Renting;
    warn(wasAsking ? Code::ConsentStale : Code::SessionDropped);
    m_state.fruitlessMachines = m_state.progressed ? 0 : m_state.fruitlessMachines + 1;
    if (m_state.fruitlessMachines >= kFruitlessMachines) {
        end({Code::NoProgress, {QString::number(kFruitlessMachines)}}, flushed);
    }
}

void Supervisor::on(const report::ReleaseEnded& /*ended*/)
{
    m_work = Work::None;
    m_vm.confirmed = false;
    m_releaseUnproved = true;
    if (++m_releases > 1) {
        m_retryAt = m_now + backOff(1'000, m_releases - 1, 60'000);
    }
    if (m_releases == kQuietReleaseTries + 1) {
        warn(Code::ReleaseFailed);
    }
}

} // namespace tasuki
