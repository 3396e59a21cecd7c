#pragma once

#include "run/supervisor/Consent.h"
#include "run/supervisor/Flushing.h"
#include "run/supervisor/Releasing.h"
#include "run/supervisor/Renting.h"

namespace tasuki {

// All recovery policy, as a pure state machine: inputs and time go in, orders come out.
//
// It passes each input to the part that it concerns, and then advance() gives the one order that
// the state calls for. docs/architecture.md draws the states.
class Supervisor {
public:
    Supervisor(Policy policy, SupervisorState state);

    Decisions handle(const Input& input, Millis now);

    [[nodiscard]] const SupervisorState& state() const { return m_run.state; }
    [[nodiscard]] bool isBusy() const
    {
        return state().isActive() || !m_releasing.strays().isEmpty();
    }
    [[nodiscard]] bool canStart() const { return !isBusy() || state().holdUntil() != 0; }
    [[nodiscard]] std::optional<Prompt> prompt() const;
    // Not while the target's tools are still being looked for, which has warnings of its own.
    [[nodiscard]] bool hasNoSignal() const { return m_run.hasNoSignal && m_run.isPrepared; }
    [[nodiscard]] bool isFollowing() const { return m_run.is<activity::Following>(); }
    [[nodiscard]] bool isReleasing() const;
    // Stop now ends a stage that is being given time to save.
    [[nodiscard]] bool canHurry() const;
    // And the person has been told of the wait.
    [[nodiscard]] bool isWaitingForJob() const
    {
        return canHurry() && m_job.cancelling().hasTold();
    }
    // When the VM is released unless a person acts; 0 when it is not waiting for one.
    [[nodiscard]] Millis releaseAt() const;

private:
    void tick();
    void start(const input::Start& start);
    void stop(const input::Stop& stop);
    void releaseNow();
    void goOn(const input::GoOn& answer);
    void take(const input::JobFinished& finished);
    void take(const Report& report);
    void take(const report::Prepared& prepared);
    void take(const report::MachinesListed& listed);
    void forgetVm();

    void advance();
    void advanceWithVm();
    void letVmGo();
    void finish();

    SupervisorContext m_run;
    Listing m_listing;
    Renting m_renting;
    Consent m_consent;
    Job m_job;
    Flushing m_flushing;
    Releasing m_releasing;
    bool m_hasAskedToGoOn = false;
    bool m_mustSearch = false;
};

} // namespace tasuki
