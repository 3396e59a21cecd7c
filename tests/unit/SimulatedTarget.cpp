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
            [&](const order::Cancel& it) { cancel(it); },
            [&](const order::Release& it) { release(it.machine); },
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
    require(!m_since.wasLongAway, "after days away, a person is asked before anything is rented");
    require(acquire.gpu.isEmpty() == acquire.isForLook, "a look has no GPU, and a stage has one");
    require(acquire.isForLook || !m_since.mayHaveEnded || m_since.choseGpu,
            "no GPU is rented unasked for a run that may have ended");
    require(!isMirrored() || m_since.fruitlessVms < 3,
            "nothing is rented after three VMs whose work did not arrive");
    m_rentEndsAt = m_now + m_random.bounded(8'000);
    Result result = isOnline() && !fault(15) ? Result::Done : Result::Unknown;
    if (result == Result::Done && fault(25)) {
        result = chance(30) ? Result::Rejected : Result::NoCapacity;
    }
    if (result == Result::Done || (result == Result::Unknown && isOnline() && chance(60))) {
        const bool isNamed = result == Result::Done;
        m_vms << Vm{.machine = {QString::number(m_vms.size()), isNamed ? acquire.name : QString(),
                                acquire.gpu},
                    .listedAt = m_rentEndsAt + (isNamed ? 0 : m_random.bounded(12'000)),
                    .granted = chance(10),
                    .mounted = isMirrored(),
                    .proved = isMirrored(),
                    .done = m_doneInStore};
    }
    later(WorkSlot, m_rentEndsAt - m_now,
          [this, result] { send(Report{report::AcquireEnded{result}}); });
}

void Simulation::mount(const QString& id, bool afterConsent)
{
    using Result = report::MountEnded::Result;
    require(!isMirrored(), "only Drive asks for consent");
    Vm* vm = reach(id);
    if (vm == nullptr || fault(8)) {
        // The CLI may also just hang.
        chance(70) ? answer(WorkSlot, report::MountEnded{}) : clear(WorkSlot);
    } else if (vm->granted) {
        require(!vm->runnerIsAlive() || vm->isHung || vm->doing == Doing::Flushing,
                "Drive is not remounted under a running stage");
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
        require(submit.windDown || !vm->runnerIsAlive() || vm->isHung,
                "a VM never has two runners");
        require(submit.windDown || submit.looks || m_since.gpus.contains(vm->machine.hardware),
                "stages run on a GPU that the Start asked for");
        vm->job = submit.job;
        vm->kind = submit.looks ? JobKind::Look : JobKind::Stages;
        vm->kind = submit.windDown ? JobKind::Flush : vm->kind;
        if (vm->kind == JobKind::Stages && !std::exchange(vm->isCounted, true)) {
            ++m_since.fruitlessVms;
        }
        vm->events.clear();
        vm->doing = Doing::Stages;
        vm->inStage = vm->isHung = vm->hurried = false;
        vm->cancelledAt = submit.windDown ? m_now : 0;
        vm->deadline = m_now + qRound64(submit.secondsLeft * 1000);
        vm->waitsFor = 0;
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

void Simulation::cancel(const order::Cancel& cancel)
{
    Vm* vm = reach(cancel.machine);
    if (vm != nullptr && vm->job == cancel.job) {
        if (cancel.hurries && !vm->isHung && m_since.stops < 2) {
            require(vm->doing != Doing::Saving, "a script gets its time to save");
        }
        vm->cancelledAt = vm->cancelledAt != 0 ? vm->cancelledAt : m_now;
        vm->hurried = vm->hurried || cancel.hurries;
    }
    answer(SideSlot, report::CancelEnded{vm != nullptr});
}

void Simulation::release(const QString& id)
{
    require(id != u"notebook", "a stranger's VM is left alone");
    if (Vm* vm = reach(id); vm != nullptr && !fault(30)) {
        const Millis askedAt = m_since.askedAboutFlushAt;
        const bool wentUnanswered = askedAt != 0 && m_now + m_skew >= askedAt + m_policy.patience;
        require(!vm->isDirty || m_since.gaveUpFlush || wentUnanswered,
                "a VM is flushed before its release, unless a person was asked");
        require(!vm->isDirty || m_since.gaveUpFlush || vm->doing != Doing::Flushing || vm->isHung ||
                    m_since.wasToldOfLimit,
                "a flush that is under way is not cut off");
        m_since.owesNotFlushed = vm->isDirty;
        vm->alive = false;
    }
    answer(WorkSlot, report::ReleaseEnded{});
}

} // namespace tasuki::test
