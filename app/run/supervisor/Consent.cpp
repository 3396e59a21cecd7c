#include "run/supervisor/Consent.h"

#include <algorithm>

namespace tasuki {

namespace {

using MountResult = report::MountEnded::Result;

constexpr int kMountTries = 3;
// The CLI never notices that the VM behind its link has died.
constexpr Millis kConsentListingInterval = 4'000;
// A mount that needs nobody takes up to the VM's own two minutes to fail.
constexpr Millis kMountTime = 180'000;

} // namespace

Millis Consent::deadline(const Policy& policy) const
{
    return prompt() != nullptr ? std::max(m_waitingSince + policy.patience, m_notBefore) : 0;
}

void Consent::mount(SupervisorContext& run) const
{
    if (prompt() == nullptr || prompt()->answered) {
        run.begin(activity::Mounting{run.now}, order::Mount{run.state.machine()});
    }
}

void Consent::on(SupervisorContext& run, const report::ConsentOffered& offered)
{
    const bool wasAnswered = std::exchange(m_check, Check::None) == Check::MountingAnew;
    if (const Prompt* asked = prompt(); asked != nullptr && wasAnswered) {
        // Enter on an expired link is also how a terminal asks for a new one.
        m_isRenewing = asked->expired && !asked->witnessed;
        if (!m_isRenewing) {
            explainRefusal(run, *asked);
        }
    }
    // Bounded as approvals are.
    if (std::exchange(m_isRenewing, false) && m_approvals <= kMountTries) {
        m_notBefore = run.now + run.policy.linkLife;
    }
    m_mount = Prompt{Prompt::Kind::Drive, offered.link, run.now};
    m_waitingSince = m_waitingSince != 0 ? m_waitingSince : run.now;
}

void Consent::on(SupervisorContext& run, const input::Approve& approve)
{
    auto* asked = std::get_if<Prompt>(&m_mount);
    if (asked == nullptr || std::exchange(asked->answered, true)) {
        return;
    }
    asked->witnessed = approve.witnessed;
    m_wasPartial = approve.isPartial;
    if (auto* mounting = std::get_if<activity::Mounting>(&run.activity)) {
        mounting->heardAt = run.now;
    }
    // Bounded, or a script that keeps pressing Enter would hold the VM for ever.
    if (++m_approvals <= kMountTries) {
        m_waitingSince = run.now;
    }
    // The CLI answers no ping while it waits for Enter, so Jupyter closes its socket after 90 s
    // of the link's 120. Well before that, leave it: the grant counts for the next mount.
    if (asked->expired || run.now > asked->offeredAt + run.policy.linkLife / 2) {
        m_check = Check::MountingAnew;
        run.abandon();
    } else {
        m_check = Check::EnterTyped;
        run.decisions.orders << order::ConfirmConsent{};
    }
}

void Consent::renewLink(SupervisorContext& run)
{
    const Prompt* asked = prompt();
    if (asked == nullptr || asked->answered) {
        return;
    }
    if (asked->expired || run.now > asked->offeredAt + run.policy.linkLife / 8) {
        m_mount = Unmounted{};
        m_isRenewing = true;
        m_approvals = 0;
        run.abandon();
    } else {
        m_notBefore = asked->offeredAt + run.policy.linkLife;
    }
}

// Colab answers an early Enter, a box left out and another account alike.
void Consent::explainRefusal(SupervisorContext& run, const Prompt& asked)
{
    const bool mayBeEarly = !asked.witnessed && ++m_refusals == 1;
    if (m_wasPartial) {
        run.warn({Code::ConsentPartial});
    } else {
        run.warn({mayBeEarly ? Code::ConsentMissing : Code::WrongAccount});
    }
}

void Consent::on(SupervisorContext& run, const report::MountEnded& ended)
{
    run.activity = activity::None{};
    const bool followsEnter = std::exchange(m_check, Check::None) == Check::EnterTyped;
    if (ended.result == MountResult::Proved) {
        m_mount = Mounted{};
        m_failures = m_refusals = 0;
        m_waitingSince = m_notBefore = 0;
        m_isRenewing = false;
        run.note({Code::DriveMounted});
        return;
    }
    run.sighting.isConfirmed = false;
    auto* asked = std::get_if<Prompt>(&m_mount);
    if (ended.result == MountResult::UntrustedLink) {
        run.end({Code::UntrustedLink, {ended.detail}});
    } else if (asked != nullptr && !asked->answered) {
        asked->expired = true; // The person may still finish; the next mount will tell.
    } else if (asked != nullptr && followsEnter && ended.result != MountResult::Failed) {
        if (ended.result == MountResult::WrongAccount || m_wasPartial || !asked->witnessed) {
            explainRefusal(run, *asked);
        }
    } else if (++m_failures >= kMountTries) {
        run.end({Code::MountFailed, {ended.detail}});
    }
}

void Consent::watch(SupervisorContext& run, Listing& listing)
{
    const auto* mounting = std::get_if<activity::Mounting>(&run.activity);
    auto* asked = std::get_if<Prompt>(&m_mount);
    if (mounting != nullptr || asked != nullptr) {
        listing.askIfDue(run, kConsentListingInterval);
    }
    if (asked == nullptr || asked->answered) {
        if (mounting != nullptr && run.now > mounting->heardAt + kMountTime) {
            run.abandon();
            on(run, report::MountEnded{MountResult::Failed, u"timeout"_s});
        }
    } else if (run.now >= deadline(run.policy)) {
        run.abandon();
        run.end({Code::NobodyAnswered});
    } else if (!asked->expired && run.now >= asked->offeredAt + run.policy.linkLife) {
        asked->expired = true;
        run.warn({Code::ConsentExpired});
    }
}

void Consent::withdraw(SupervisorContext& run)
{
    if (prompt() != nullptr) {
        m_mount = Unmounted{};
    }
    if (run.is<activity::Mounting>()) {
        run.abandon();
    }
}

void Consent::forgetVm()
{
    m_mount = Unmounted{};
    m_failures = m_approvals = m_refusals = 0;
    m_check = Check::None;
}

} // namespace tasuki
