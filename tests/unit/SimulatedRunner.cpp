#include "unit/Simulation.h"

namespace tasuki::test {

void Simulation::runRunner(Vm& vm)
{
    if (!vm.alive) {
        return;
    }
    // Drive uploads by itself; a mirror is part of the runner.
    if (reachesStore(vm) && (!isMirrored() || (vm.runnerIsAlive() && !vm.isHung)) && chance(10)) {
        arrive(vm);
    }
    if (vm.waitsFor != 0 && m_now > vm.attendedAt + vm.waitsFor) {
        releaseItself(vm);
    }
    if (vm.isHung) {
        return;
    }
    if (vm.doing == Doing::Stages) {
        runStage(vm);
    } else if (vm.doing == Doing::Saving && (m_now >= vm.endsAt || vm.hurried)) {
        beginFlush(vm, vm.ending);
    } else if (vm.doing == Doing::Flushing) {
        runFlush(vm);
    }
}

bool Simulation::reachesStore(const Vm& vm) const
{
    const bool isPcThere = m_now >= m_appBackAt && m_followed == vm.machine.id && isOnline();
    return vm.mounted && m_now >= m_flushWorksAt && m_now >= m_lineIsSlowUntil &&
           (m_store != ColabStore::Pc || isPcThere);
}

void Simulation::arrive(Vm& vm)
{
    if (vm.done > m_doneInStore && isMirrored()) {
        vm.events << input::Progress{};
        m_since.fruitlessVms = 0;
    }
    m_doneInStore = std::max(m_doneInStore, vm.done);
}

void Simulation::runFlush(Vm& vm)
{
    const bool isMoving = vm.isDirty && m_now < m_lineIsSlowUntil && m_now < vm.deadline + 900'000;
    if (m_now >= vm.endsAt && !isMoving) {
        endJob(vm);
    }
}

void Simulation::runStage(Vm& vm)
{
    const bool isAsked = vm.cancelledAt != 0;
    if (!vm.mounted) {
        beginFlush(vm, {Code::DriveLost});
    } else if (isAsked || m_now > vm.deadline) {
        vm.doing = Doing::Saving;
        vm.ending = {isAsked ? Code::RunStopped : Code::Budget};
        vm.endsAt = m_now + (vm.inStage && chance(30) ? m_random.bounded(120'000) : 0);
    } else if (vm.done == kStages) {
        beginFlush(vm, {Code::RunFinished});
    } else if (vm.kind == JobKind::Look) {
        beginFlush(vm, {Code::WorkRemains});
    } else if (!std::exchange(vm.inStage, true)) {
        require(!m_failureWasSeen, "a failed stage is not retried unasked");
        require(m_since.billed <= qRound64(m_since.hours * 3'600'000) + 20'000 ||
                    m_since.wasDisturbed,
                "no stage begins past the limit, however many VMs have gone");
        vm.isDirty = true;
        vm.endsAt = m_now + m_random.bounded(15'000);
    } else if (m_now >= vm.endsAt && fault(10)) {
        vm.events << input::StageFailed{u"a"_s};
        beginFlush(vm, {Code::StageFailed, {u"a"_s}});
    } else if (m_now >= vm.endsAt) {
        ++vm.done;
        vm.inStage = false;
        if (!isMirrored()) {
            vm.events << input::Progress{};
        }
    }
}

void Simulation::beginFlush(Vm& vm, const Message& reason)
{
    vm.doing = Doing::Flushing;
    vm.inStage = false;
    vm.ending = reason;
    // A large model outlasts every wait of the supervisor's.
    vm.endsAt = m_now + (vm.mounted && fault(1) ? 900'000 : m_random.bounded(4'000));
}

void Simulation::endJob(Vm& vm)
{
    if (reachesStore(vm) && !fault(10)) {
        arrive(vm);
        vm.isDirty = false;
        vm.mounted = isMirrored();
    }
    vm.doing = Doing::Nothing;
    vm.events << input::JobFinished{{vm.ending, !vm.isDirty}};
    const bool invitesRetry = vm.ending.code != Code::RunFinished && vm.cancelledAt == 0;
    vm.attendedAt = m_now;
    vm.waitsFor = 45'000 + (vm.isDirty || invitesRetry ? m_policy.patience : 0);
}

void Simulation::releaseItself(Vm& vm)
{
    const SupervisorState& state = m_supervisor.state();
    const bool isInUse = state.machine() == vm.machine.id && !state.isLettingVmGo();
    require(!isInUse || m_since.wasDisturbed, "a retry does not race the VM's release of itself");
    m_since.mayHaveEnded = isInUse && state.job() == vm.job && vm.kind == JobKind::Stages;
    m_story << u"%1 released itself"_s.arg(m_now);
    vm.alive = false;
}

} // namespace tasuki::test
