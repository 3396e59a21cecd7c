#include "unit/Simulation.h"

#include "base/Overloaded.h"

namespace tasuki::test {

void Simulation::perform(const Order& order)
{
    std::visit(
        Overloaded{
            [&](const order::Prepare&) { answer(WorkSlot, report::Prepared{}); },
            [&](const order::ListMachines& it) {
                const Millis wait = it.afterAcquire ? m_rentEndsAt - m_now : 0;
                later(ListingSlot, std::max<Millis>(wait, 0), [this] { listMachines(); });
            },
            [&](const order::SignIn&) { answer(SignInSlot, report::SignInOffered{}); },
            [&](const order::AnswerSignIn&) {
                m_signedIn = !fault(20);
                answer(SignInSlot, report::SignInEnded{m_signedIn});
            },
            [&](const order::AbandonSignIn&) { clear(SignInSlot); },
            [&](const order::Acquire& it) { acquire(it); },
            [&](const order::Mount& it) { mount(it.machine, false); },
            [&](const order::ConfirmConsent&) { mount(m_supervisor.state().machine(), true); },
            [&](const order::Submit& it) { submit(it); },
            [&](const order::Follow& it) { follow(it); },
            [&](const order::Cancel& it) {
                Vm* vm = reach(it.machine);
                if (vm != nullptr && vm->job == it.job) {
                    vm->cancelled = true;
                }
                answer(SideSlot, report::CancelEnded{vm != nullptr});
            },
            [&](const order::Release& it) {
                require(it.machine != u"notebook", "a stranger's VM is left alone");
                if (Vm* vm = reach(it.machine); vm != nullptr && !fault(30)) {
                    vm->alive = false;
                }
                answer(WorkSlot, report::ReleaseEnded{});
            },
            [&](const order::Abandon&) { clear(WorkSlot); },
        },
        order);
}

void Simulation::listMachines()
{
    if (!isOnline() || !m_signedIn || fault(5)) {
        answer(ListingSlot, report::ListingFailed{!m_signedIn});
        return;
    }
    report::MachinesListed listed{{{u"notebook"_s}}};
    for (const Vm& vm : std::as_const(m_vms)) {
        if (vm.alive && vm.listedAt <= m_now) {
            listed.machines << vm.machine;
        }
    }
    answer(ListingSlot, listed);
}

void Simulation::acquire(const order::Acquire& acquire)
{
    using Result = report::AcquireEnded::Result;
    require(std::ranges::none_of(m_vms, &Vm::alive), "a run never has two VMs");
    m_rentEndsAt = m_now + m_random.bounded(8'000);
    Result result = isOnline() && !fault(15) ? Result::Done : Result::Unknown;
    if (result == Result::Done && fault(25)) {
        result = chance(30) ? Result::Rejected : Result::NoCapacity;
    }
    if (result == Result::Done || (result == Result::Unknown && isOnline() && chance(60))) {
        const bool isNamed = result == Result::Done;
        m_vms << Vm{.machine = {QString::number(m_vms.size()), isNamed ? acquire.name : QString()},
                    .listedAt = m_rentEndsAt + (isNamed ? 0 : m_random.bounded(12'000)),
                    .granted = chance(10),
                    .done = m_doneOnDrive};
    }
    later(WorkSlot, m_rentEndsAt - m_now,
          [this, result] { send(Report{report::AcquireEnded{result}}); });
}

void Simulation::mount(const QString& id, bool afterConsent)
{
    using Result = report::MountEnded::Result;
    Vm* vm = reach(id);
    if (vm == nullptr || fault(8)) {
        // The CLI may also just hang.
        chance(70) ? answer(WorkSlot, report::MountEnded{}) : clear(WorkSlot);
    } else if (vm->granted) {
        require(!vm->runnerIsAlive, "Drive is not remounted under a running stage");
        vm->mounted = vm->proved = true;
        answer(WorkSlot, report::MountEnded{Result::Proved});
    } else if (afterConsent) {
        answer(WorkSlot,
               report::MountEnded{chance(50) ? Result::NotMounted : Result::WrongAccount});
    } else {
        answer(WorkSlot, report::ConsentOffered{});
    }
}

void Simulation::submit(const order::Submit& submit)
{
    Vm* vm = reach(submit.machine);
    const bool arrives = vm != nullptr && !fault(10);
    if (arrives && vm->job != submit.job) {
        require(submit.windDown || vm->proved, "no stage starts without a proven mount");
        require(!vm->runnerIsAlive, "a VM never has two runners");
        vm->job = submit.job;
        vm->events.clear();
        vm->runnerIsAlive = true;
        vm->inStage = false;
        vm->cancelled = submit.windDown;
    }
    answer(WorkSlot, report::SubmitEnded{arrives && !fault(10)});
}

void Simulation::follow(const order::Follow& follow)
{
    later(WorkSlot, m_random.bounded(3'000), [this, follow] {
        using Why = report::FollowEnded::Why;
        const Vm* vm = reach(follow.machine);
        if (vm != nullptr && vm->job == follow.job) {
            m_followed = follow.machine;
        } else {
            send(Report{report::FollowEnded{vm == nullptr ? Why::Broken : Why::NoJob}});
        }
    });
}

} // namespace tasuki::test
