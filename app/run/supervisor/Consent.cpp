#include "run/supervisor/Consent.h"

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
    return prompt() != nullptr ? m_waitingSince + policy.patience : 0;
}

void Consent::mount(SupervisorContext& run) const
{
    if (prompt() == nullptr || prompt()->answered) {
        run.begin(activity::Mounting{run.now}, order::Mount{run.state.machine()});
    }
}

void Consent::on(SupervisorContext& run, const report::ConsentOffered& offered)
{
    if (prompt() != nullptr && prompt()->expired) {
        run.warn({Code::ConsentMissing});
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
    if (auto* mounting = std::get_if<activity::Mounting>(&run.activity)) {
        mounting->heardAt = run.now;
    }
    // Bounded, or a script that keeps pressing Enter would hold the VM for ever.
    if (++m_approvals <= kMountTries) {
        m_waitingSince = run.now;
    }
    if (asked->expired) {
        // The VM has stopped waiting, but the grant counts for the next mount.
        run.abandon();
    } else {
        run.decisions.orders << order::ConfirmConsent{};
    }
}

void Consent::on(SupervisorContext& run, const report::MountEnded& ended)
{
    run.activity = activity::None{};
    if (ended.result == MountResult::Proved) {
        m_mount = Mounted{};
        m_failures = 0;
        m_waitingSince = 0;
        run.note({Code::DriveMounted});
        return;
    }
    run.sighting.isConfirmed = false;
    auto* asked = std::get_if<Prompt>(&m_mount);
    if (ended.result == MountResult::UntrustedLink) {
        run.end({Code::UntrustedLink, {ended.detail}});
    } else if (asked != nullptr && !asked->answered) {
        asked->expired = true; // The person may still finish; the next mount will tell.
    } else if (asked != nullptr && !asked->expired && ended.result != MountResult::Failed) {
        if (ended.result == MountResult::WrongAccount) {
            run.warn({Code::WrongAccount});
        } else if (!asked->witnessed) {
            run.warn({Code::ConsentMissing});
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
    m_failures = m_approvals = 0;
}

} // namespace tasuki
