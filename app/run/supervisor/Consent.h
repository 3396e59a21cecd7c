#pragma once

#include "run/supervisor/Inputs.h"
#include "run/supervisor/Listing.h"

namespace tasuki {

// Mounts a store that needs a person's consent on each VM, and waits only so long for them.
class Consent {
public:
    [[nodiscard]] bool isMounted() const { return std::holds_alternative<Mounted>(m_mount); }
    [[nodiscard]] const Prompt* prompt() const { return std::get_if<Prompt>(&m_mount); }
    // When the VM is released unless a person answers; 0 when nobody is being asked.
    [[nodiscard]] Millis deadline(const Policy& policy) const;

    // Does nothing while the person has yet to answer.
    void mount(SupervisorContext& run) const;
    void on(SupervisorContext& run, const report::ConsentOffered& offered);
    void on(SupervisorContext& run, const input::Approve& approve);
    void on(SupervisorContext& run, const report::MountEnded& ended);
    // A person is about to open the link. One that has lost time while nobody looked is replaced.
    void renewLink(SupervisorContext& run);
    void watch(SupervisorContext& run, Listing& listing);
    // For a run that is going to start no more stages.
    void withdraw(SupervisorContext& run);
    void noteUnmounted() { m_mount = Unmounted{}; }
    void forgetVm();

private:
    struct Unmounted {};
    struct Mounted {};
    // What was done with the latest answer, until it is known whether it worked.
    enum class Check { None, EnterTyped, MountingAnew };

    void explainRefusal(SupervisorContext& run, const Prompt& asked);

    // While a person is being asked, it is their Prompt.
    std::variant<Unmounted, Prompt, Mounted> m_mount;
    int m_failures = 0;
    int m_approvals = 0;
    int m_refusals = 0;
    Check m_check = Check::None;
    bool m_wasPartial = false;
    // A person who asks for a link gets that link's time, whatever is left of the wait.
    Millis m_notBefore = 0;
    bool m_isRenewing = false;
    // Outlasts links and VMs: the wait is for the person, whichever VM it is spent on.
    Millis m_waitingSince = 0;
};

} // namespace tasuki
