#include "unit/Simulation.h"

#include "base/EnumNames.h"
#include "run/journal/SupervisorStateJson.h"

namespace tasuki::test {

Simulation::Simulation(quint32 seed)
    : m_random(seed), m_policy{u"me"_s, 150'000, seed % 2 == 0}, m_supervisor(m_policy, {}),
      m_calmAt(m_now + m_random.bounded(20'000, 300'000))
{
}

QString Simulation::play()
{
    const SupervisorState* state = nullptr;
    do {
        step();
        state = &m_supervisor.state();
        require(m_now < m_calmAt + 3'600'000, "it finishes once faults cease");
    } while (m_broken.isEmpty() &&
             (m_supervisor.isBusy() || !state->ending() || !state->ending()->ok()));
    return m_broken;
}

void Simulation::step()
{
    m_now += 1'000;
    if (fault(4)) {
        injectFault();
    }
    for (Vm& vm : m_vms) {
        runRunner(vm);
    }
    if (m_now < m_appBackAt) {
        return;
    }
    for (qsizetype i = 0; i < m_pending.size();) {
        if (m_pending[i].at <= m_now) {
            m_pending.takeAt(std::exchange(i, 0)).act();
        } else {
            ++i;
        }
    }
    stream();
    send(input::Tick{});
    if (m_now >= m_operatorBackAt && chance(50)) {
        actAsOperator();
    }
}

void Simulation::injectFault()
{
    Vm spare;
    Vm& vm = m_vms.isEmpty() ? spare : m_vms.last();
    const int kind = m_random.bounded(12);
    m_story << u"%1 fault %2"_s.arg(m_now).arg(kind);
    switch (kind) {
    case 0:
    case 1:
        vm.alive = false;
        break;
    case 2:
        m_onlineAt = m_now + m_random.bounded(60'000);
        [[fallthrough]];
    case 3: // A swallowed connection.
        m_followed.clear();
        break;
    case 4:
        if (!std::exchange(m_followed, {}).isEmpty()) {
            answer(WorkSlot, report::FollowEnded{});
        }
        break;
    case 5:
        restartApp();
        break;
    case 6:
        vm.runnerIsAlive = false;
        break;
    case 7:
        vm.mounted = false;
        break;
    case 8:
        m_operatorBackAt = m_now + m_random.bounded(400'000);
        break;
    case 9: // The PC sleeps.
        m_appBackAt = m_now + m_random.bounded(200'000);
        m_followed.clear();
        break;
    case 10:
        m_signedIn = false;
        break;
    default:
        chance(70) ? send(input::Stop{}) : send(input::ReleaseNow{});
    }
}

void Simulation::actAsOperator()
{
    const SupervisorState state = m_supervisor.state();
    const auto prompt = m_supervisor.prompt();
    if (!state.others.suspects.isEmpty() && (!prompt || chance(50))) {
        send(input::StopSuspects{});
    } else if (prompt && fault(10)) {
        send(input::Deny{});
    } else if (prompt) {
        if (Vm* vm = find(state.machine()); vm != nullptr && prompt->kind == Prompt::Kind::Drive) {
            vm->granted = vm->granted || !fault(25);
        }
        send(input::Approve{chance(50)});
    } else if (m_supervisor.canStart() && !(state.ending() && state.ending()->ok())) {
        m_failureWasSeen = false;
        restartApp();
        send(input::Start{
            QString::number(++m_starts), {u"A100"_s, u"L4"_s}, {.hours = fault(10) ? 0.005 : 0}});
    }
}

void Simulation::runRunner(Vm& vm)
{
    if (!vm.alive) {
        return;
    }
    if (vm.mounted && chance(10)) {
        m_doneOnDrive = std::max(m_doneOnDrive, vm.done);
    }
    if (!vm.runnerIsAlive) {
        return;
    }
    if (!vm.mounted) {
        endJob(vm, {Code::DriveLost});
    } else if (vm.cancelled || vm.done == kStages) {
        endJob(vm, {vm.cancelled ? Code::RunStopped : Code::RunFinished});
    } else if (!std::exchange(vm.inStage, true)) {
        require(!m_failureWasSeen, "a failed stage is not retried unasked");
        vm.stageEndsAt = m_now + m_random.bounded(15'000);
    } else if (m_now >= vm.stageEndsAt && fault(10)) {
        vm.events << input::StageFailed{u"a"_s};
        // The flush takes time, in which the VM or the runner may die.
        if (chance(30)) {
            (chance(50) ? vm.alive : vm.runnerIsAlive) = false;
        } else {
            endJob(vm, {Code::StageFailed, {u"a"_s}});
        }
    } else if (m_now >= vm.stageEndsAt) {
        ++vm.done;
        vm.inStage = false;
        vm.events << input::Progress{};
    }
}

void Simulation::endJob(Vm& vm, const Message& reason)
{
    const bool flushed = vm.mounted && !fault(10);
    if (flushed) {
        m_doneOnDrive = vm.done;
        vm.mounted = false;
    }
    vm.runnerIsAlive = false;
    vm.events << input::JobFinished{{reason, flushed}};
}

void Simulation::stream()
{
    const Vm* followed = reach(m_followed);
    if (followed == nullptr) {
        return;
    }
    const Vm vm = *followed; // Sending may rent another, which moves them all.
    send(input::Signal{});
    while (!m_followed.isEmpty() && m_cursor < vm.events.size()) {
        const Input event = vm.events[m_cursor++];
        m_failureWasSeen = m_failureWasSeen || std::holds_alternative<input::StageFailed>(event);
        if (std::holds_alternative<input::JobFinished>(event)) {
            find(m_followed)->proved = false;
        }
        send(event);
    }
    if (!m_followed.isEmpty() && (!vm.runnerIsAlive || chance(5))) {
        using Why = report::FollowEnded::Why;
        m_followed.clear();
        send(Report{report::FollowEnded{vm.runnerIsAlive ? Why::Window : Why::RunnerDied}});
    }
}

void Simulation::restartApp()
{
    m_supervisor = Supervisor(m_policy, supervisorStateFromJson(toJson(m_supervisor.state())));
    m_pending.clear();
    m_followed.clear();
}

void Simulation::send(const Input& input)
{
    const Decisions decisions = m_supervisor.handle(input, m_now);
    const SupervisorState state = m_supervisor.state();
    if (std::exchange(m_job, state.job()) != state.job()) {
        m_cursor = 0;
    }
    for (const Notice& notice : decisions.notices) {
        m_said << notice.message.code;
        m_story << u"%1 %2"_s.arg(m_now).arg(nameOf(notice.message.code));
    }
    for (const Order& order : decisions.orders) {
        perform(order);
    }
    if (state.ending() && state.ending()->ok()) {
        require(m_doneOnDrive == kStages, "a run is not called finished over missing output");
    }
    if (!m_supervisor.isBusy()) {
        for (const Vm& vm : std::as_const(m_vms)) {
            require(!vm.alive || state.others.suspects.contains(vm.machine.id),
                    "every VM is released or reported");
        }
    }
}

void Simulation::later(Slot slot, Millis delay, std::function<void()> act)
{
    clear(slot);
    m_pending << Pending{m_now + delay, slot, std::move(act)};
}

void Simulation::answer(Slot slot, const Report& report)
{
    later(slot, m_random.bounded(3'000), [this, report] { send(report); });
}

void Simulation::clear(Slot slot)
{
    m_pending.removeIf([slot](const Pending& pending) { return pending.slot == slot; });
    if (slot == WorkSlot) {
        m_followed.clear();
    }
}

Simulation::Vm* Simulation::find(const QString& id)
{
    const auto found =
        std::ranges::find_if(m_vms, [&](const Vm& vm) { return vm.machine.id == id && vm.alive; });
    return found == m_vms.end() ? nullptr : &*found;
}

Simulation::Vm* Simulation::reach(const QString& id)
{
    return isOnline() ? find(id) : nullptr;
}

void Simulation::require(bool holds, const char* promise)
{
    if (!holds && m_broken.isEmpty()) {
        m_broken = QString::fromLatin1(promise);
    }
}

} // namespace tasuki::test
