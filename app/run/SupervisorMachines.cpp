#include "run/Supervisor.h"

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
        m_decisions.orders << order::Survey{!m_memory.intent.isEmpty()};
    }
}

void Supervisor::on(const report::Surveyed& surveyed)
{
    m_surveying = false;
    m_surveyedAt = m_now;
    m_surveyFailures = 0;
    m_releaseUnproved = false;
    withdrawSignIn();
    if (m_memory.job.isEmpty()) {
        regainSignal();
    }
    accountForOthers(surveyed.machines);
    if (!m_memory.intent.isEmpty()) {
        settleIntent(surveyed.machines);
    } else if (lists(surveyed.machines, m_memory.machine)) {
        m_vm.endedAt =
            std::ranges::find(surveyed.machines, m_memory.machine, &Machine::id)->endedAt;
        machineIsAlive();
    } else if (!m_memory.machine.isEmpty()) {
        machineIsGone();
    }
    if (wantsMachine() && m_memory.suspects.isEmpty() && m_evicting.isEmpty() &&
        m_work == Work::None && m_prepared && m_now >= m_retryAt &&
        m_now < m_surveyAskedAt + kSurveyLife) {
        acquire(surveyed.machines);
    }
}

void Supervisor::on(const report::SurveyFailed& failed)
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
    } else if (m_memory.serial > 0 || !m_memory.machine.isEmpty()) {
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
    return m_memory.active && !m_memory.ending && !m_memory.stopping &&
           m_memory.machine.isEmpty() && m_memory.intent.isEmpty();
}

QString Supervisor::namePrefix() const
{
    return u"tasuki-%1-"_s.arg(m_policy.client);
}

void Supervisor::acquire(const QList<Machine>& machines)
{
    m_memory.bystanders.clear();
    for (const Machine& machine : machines) {
        m_memory.bystanders << machine.id;
    }
    // A name in use would make the CLI forget the first VM.
    m_memory.intent = namePrefix() + u"%1-%2"_s.arg(m_memory.start).arg(++m_memory.serial);
    begin(Work::Acquire, Phase::Renting,
          order::Acquire{m_memory.intent, m_memory.gpus.value(m_gpuIndex), !machines.isEmpty(),
                         secondsLeft()});
}

void Supervisor::on(const report::AcquireEnded& ended)
{
    m_work = Work::None;
    m_acquired = ended;
    m_acquireEndedAt = m_now;
    if (ended.result == AcquireResult::NotTried) {
        m_memory.intent.clear();
        end(ended.problem.value_or(Message{Code::RentFailed}));
    }
}

void Supervisor::settleIntent(const QList<Machine>& machines)
{
    const auto ours = std::ranges::find(machines, m_memory.intent, &Machine::name);
    if (ours != machines.end()) {
        m_memory.machine = ours->id;
        m_memory.hardware = ours->hardware;
        m_memory.rentedAt = m_now;
        m_memory.rate = m_acquired.rate;
        m_memory.progressed = false;
        m_vm = {.confirmed = true};
        m_gpuIndex = m_rentRounds = m_rentFailures = 0;
        note(Code::VmRented, {ours->hardware});
        if (m_policy.rented && m_memory.unitsLimit > 0 && m_memory.rate <= 0) {
            warn(Code::RateUnknown);
        }
    } else if (m_acquired.result == AcquireResult::Rejected ||
               m_acquired.result == AcquireResult::NoCapacity) {
        chooseNextGpu();
    } else {
        m_memory.doubtUntil = m_policy.rented ? m_now + kDoubtTime : 0;
        accountForOthers(machines);
        m_acquireEndedAt = m_acquireEndedAt != 0 ? m_acquireEndedAt : m_now;
        if (m_policy.rented && m_memory.suspects.isEmpty() &&
            m_surveyAskedAt < m_acquireEndedAt + kSettleTime) {
            m_acquired.result = AcquireResult::Unknown;
            return;
        }
        if (++m_rentFailures >= kRentFailures) {
            end({Code::RentFailed, {m_acquired.detail}});
        }
    }
    m_memory.intent.clear();
}

void Supervisor::chooseNextGpu()
{
    const QString refused = m_memory.gpus.value(m_gpuIndex);
    if (m_acquired.result == AcquireResult::Rejected && !m_rejectedGpus.contains(refused)) {
        m_rejectedGpus << refused;
    }
    if (m_rejectedGpus.size() == m_memory.gpus.size()) {
        end({Code::GpuRefused, {m_rejectedGpus.join(u", ")}});
        return;
    }
    const qsizetype last = m_gpuIndex;
    m_gpuIndex = (m_gpuIndex + 1) % m_memory.gpus.size();
    while (m_rejectedGpus.contains(m_memory.gpus[m_gpuIndex])) {
        m_gpuIndex = (m_gpuIndex + 1) % m_memory.gpus.size();
    }
    if (m_gpuIndex > last) {
        warn(Code::GpuSkipped, {refused, m_memory.gpus[m_gpuIndex]});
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
    m_memory.suspects.removeIf(isGone);
    if (m_evicting.removeIf(isGone) > 0) {
        m_releases = 0;
    }
    for (const Machine& other : machines) {
        if (other.id == m_memory.machine || m_evicting.contains(other.id)) {
            continue;
        }
        if (other.name.startsWith(namePrefix()) && other.name != m_memory.intent) {
            m_evicting << other.id;
        } else if (other.name.isEmpty() && m_surveyAskedAt < m_memory.doubtUntil &&
                   !m_memory.bystanders.contains(other.id) &&
                   !m_memory.suspects.contains(other.id)) {
            m_memory.suspects << other.id;
            warn(Code::OrphanVm, {other.id});
        }
    }
}

void Supervisor::on(const input::StopSuspects& /*stop*/)
{
    m_evicting += m_memory.suspects;
    m_evicting.removeDuplicates();
    m_retryAt = 0;
}

void Supervisor::on(const input::DisownSuspects& /*disown*/)
{
    m_memory.bystanders += std::exchange(m_memory.suspects, {});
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
    if (m_now > m_memory.aliveAt + 120'000) {
        m_memory.aliveAt = m_now;
    }
    m_vm.aliveAt = m_now;
}

void Supervisor::machineIsGone()
{
    const bool wasAsking = m_consent.has_value();
    const bool flushed = !m_memory.dirty;
    if (m_work != Work::Prepare && m_work != Work::Release) {
        abandonWork();
    }
    // Not until now: the night that a PC slept through after its VM went was not billed.
    const Millis seen = std::max(m_memory.aliveAt, m_vm.aliveAt);
    const Millis until =
        std::max(m_memory.rentedAt, m_vm.endedAt != 0 ? std::min(seen, m_vm.endedAt) : seen);
    m_memory.unitsSpent = m_memory.unitsUsed(until);
    m_memory.spent = m_memory.timeUsed(until);
    m_memory.machine.clear();
    m_memory.job.clear();
    m_memory.dirty = false;
    m_memory.holdUntil = 0;
    m_consent.reset();
    m_noSignal = false;
    m_vm = {};
    m_retryAt = m_releases = 0;

    if (!m_memory.failedStage.isEmpty()) {
        // Its marker may have died with the VM, and a recovery would then run it again.
        end({Code::StageFailed, {m_memory.failedStage}}, flushed);
    } else if (m_memory.ending || m_memory.stopping) {
        end({Code::RunStopped}, flushed);
    }
    if (m_memory.ending) {
        note(Code::VmReleased);
        return;
    }
    m_phase = Phase::Renting;
    warn(wasAsking ? Code::ConsentStale : Code::SessionDropped);
    m_memory.fruitlessMachines = m_memory.progressed ? 0 : m_memory.fruitlessMachines + 1;
    if (m_memory.fruitlessMachines >= kFruitlessMachines) {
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
