#include "run/supervisor/Renting.h"

#include <algorithm>

namespace tasuki {

namespace {

using AcquireResult = report::AcquireEnded::Result;

constexpr int kRentFailures = 3;
constexpr int kRentRounds = 8;
// How long a VM may take to be listed after the answer to its request was lost.
constexpr Millis kSettleTime = 20'000;
// After this, a nameless VM that appears is someone's notebook.
constexpr Millis kDoubtTime = 180'000;

} // namespace

bool Renting::isInDoubt() const
{
    return m_answer.result == AcquireResult::Unknown;
}

void Renting::request(SupervisorContext& run, const QList<Machine>& machines) const
{
    run.state.others.bystanders.clear();
    for (const Machine& machine : machines) {
        run.state.others.bystanders << machine.id;
    }
    // A name in use would make the CLI forget the first VM.
    const QString name = run.namePrefix() + run.takeSerial();
    const bool isForLook = run.state.recovery.mustLook;
    run.state.vm = vm::Requested{name, isForLook};
    run.begin(activity::Renting{},
              order::Acquire{.name = name,
                             .gpu = isForLook ? QString() : run.state.gpus.value(m_gpuIndex),
                             .secondsLeft = run.secondsLeft(),
                             .isForLook = isForLook});
}

void Renting::on(SupervisorContext& run, const report::AcquireEnded& ended)
{
    run.activity = activity::None{};
    m_answer = ended;
    m_answeredAt = run.now;
    if (ended.result == AcquireResult::NotTried) {
        run.state.vm = vm::None{};
        run.end(ended.problem.value_or(Message{Code::RentFailed}));
    }
}

void Renting::settle(SupervisorContext& run, const QList<Machine>& machines, Millis askedAt)
{
    const auto ours = std::ranges::find(machines, run.state.request()->name, &Machine::name);
    if (ours != machines.end()) {
        adopt(run, *ours);
        return;
    }
    if (m_answer.result == AcquireResult::Rejected ||
        m_answer.result == AcquireResult::NoCapacity) {
        run.state.request()->isForLook ? waitForCapacity(run) : chooseNextGpu(run);
    } else {
        run.state.others.doubtUntil = run.policy.rented ? run.now + kDoubtTime : 0;
        updateSuspects(run, machines, askedAt);
        m_answeredAt = m_answeredAt != 0 ? m_answeredAt : run.now;
        if (run.policy.rented && run.state.others.suspects.isEmpty() &&
            askedAt < m_answeredAt + kSettleTime) {
            m_answer.result = AcquireResult::Unknown;
            return;
        }
        if (++m_failures >= kRentFailures) {
            run.end({Code::RentFailed, {m_answer.detail}});
        }
    }
    run.state.vm = vm::None{};
}

void Renting::updateSuspects(SupervisorContext& run, const QList<Machine>& machines, Millis askedAt)
{
    OtherVms& others = run.state.others;
    others.suspects.removeIf([&](const QString& id) { return !isListed(machines, id); });
    for (const Machine& other : machines) {
        if (other.name.isEmpty() && askedAt < others.doubtUntil &&
            other.id != run.state.machine() && !others.bystanders.contains(other.id) &&
            !others.suspects.contains(other.id)) {
            others.suspects << other.id;
            run.warn({Code::OrphanVm, {other.id}});
        }
    }
}

void Renting::adopt(SupervisorContext& run, const Machine& machine)
{
    vm::Rented rented{machine.id, run.now};
    if (run.state.request()->isForLook) {
        rented.purpose = run.state.recovery.mustLook ? vm::Purpose::Look : vm::Purpose::Spent;
    }
    run.state.vm = rented;
    run.state.hardware = machine.hardware;
    run.state.budget.rate = m_answer.rate;
    m_gpuIndex = m_rounds = m_failures = 0;
    m_refusal.reset();
    if (!run.policy.rented) {
        return;
    }
    run.note({Code::VmRented, {machine.hardware}});
    if (run.state.budget.unitsLimit > 0 && m_answer.rate <= 0) {
        run.warn({Code::RateUnknown});
    }
}

void Renting::chooseNextGpu(SupervisorContext& run)
{
    const QStringList& gpus = run.state.gpus;
    const QString refused = gpus.value(m_gpuIndex);
    if (m_answer.result == AcquireResult::Rejected && !m_rejectedGpus.contains(refused)) {
        m_rejectedGpus << refused;
        m_refusal = m_refusal ? m_refusal : m_answer.problem;
    }
    if (m_rejectedGpus.size() == gpus.size()) {
        run.end(m_refusal.value_or(Message{Code::GpuRefused, {m_rejectedGpus.join(u", ")}}));
        return;
    }
    const qsizetype last = m_gpuIndex;
    m_gpuIndex = (m_gpuIndex + 1) % gpus.size();
    while (m_rejectedGpus.contains(gpus[m_gpuIndex])) {
        m_gpuIndex = (m_gpuIndex + 1) % gpus.size();
    }
    if (m_gpuIndex > last) {
        run.warn({Code::GpuSkipped, {refused, gpus[m_gpuIndex]}});
    } else {
        waitForCapacity(run);
    }
}

void Renting::waitForCapacity(SupervisorContext& run)
{
    if (++m_rounds >= kRentRounds) {
        run.end({Code::NoCapacity});
    } else {
        const Millis wait = backOff(30'000, m_rounds, 600'000);
        run.retryAt = run.now + wait;
        run.warn({Code::WaitingForCapacity, {QString::number(wait / 1000)}});
    }
}

} // namespace tasuki
