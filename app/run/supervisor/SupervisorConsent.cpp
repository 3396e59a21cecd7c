#include "run/supervisor/Supervisor.h"

namespace tasuki {

namespace {

using MountResult = report::MountEnded::Result;

constexpr int kMountTries = 3;
// The CLI never notices that the VM behind its link has died.
constexpr Millis kConsentSurveyInterval = 4'000;
// A mount that needs nobody takes up to the VM's own two minutes to fail.
constexpr Millis kMountTime = 180'000;

} // namespace

void Supervisor::on(const report::SignInOffered& offered)
{
    m_signIn = Prompt{Prompt::Kind::SignIn, offered.link, m_now};
}

void Supervisor::on(const report::SignInEnded& ended)
{
    if (ended.problem) {
        end(*ended.problem);
    } else if (!ended.ok && m_signIn) {
        warn(Code::SignInFailed);
    }
    m_signingIn = false;
    if (std::exchange(m_signIn, std::nullopt)) {
        m_surveyFailures = 0;
    }
}

void Supervisor::withdrawSignIn()
{
    m_signIn.reset();
    if (std::exchange(m_signingIn, false)) {
        m_decisions.orders << order::AbandonSignIn{};
    }
}

void Supervisor::mount()
{
    m_vm.mountHeardAt = m_now;
    begin(Work::Mount, Phase::Mounting, order::Mount{m_state.machine});
}

void Supervisor::on(const report::ConsentOffered& offered)
{
    if (m_consent && m_consent->expired) {
        warn(Code::ConsentMissing);
    }
    m_consent = Prompt{Prompt::Kind::Drive, offered.link, m_now};
    // Not reset by a replaced link: the wait is for the person, whichever VM it is spent on.
    m_waitingSince = m_waitingSince != 0 ? m_waitingSince : m_now;
}

void Supervisor::on(const input::Approve& approve)
{
    if (m_signIn) {
        if (!std::exchange(m_signIn->answered, true)) {
            m_decisions.orders << order::AnswerSignIn{approve.code};
        }
        return;
    }
    if (!m_consent || m_consent->answered) {
        return;
    }
    m_consent->answered = true;
    m_consent->witnessed = approve.witnessed;
    m_vm.mountHeardAt = m_now;
    // Bounded, or a script that keeps pressing Enter would hold the VM for ever.
    if (++m_vm.approvals <= kMountTries) {
        m_waitingSince = m_now;
    }
    if (m_consent->expired) {
        // The VM has stopped waiting, but the grant counts for the next mount.
        abandonWork();
    } else {
        m_decisions.orders << order::ConfirmConsent{};
    }
}

void Supervisor::on(const input::Deny& /*deny*/)
{
    if (prompt()) {
        warn(m_signIn ? Code::SignInFailed : Code::ConsentDenied);
    }
}

void Supervisor::on(const report::MountEnded& ended)
{
    m_work = Work::None;
    if (ended.result == MountResult::Proved) {
        m_vm.mounted = true;
        m_vm.mountFailures = 0;
        m_consent.reset();
        m_waitingSince = 0;
        note(Code::DriveMounted);
        return;
    }
    m_vm.confirmed = false;
    if (ended.result == MountResult::UntrustedLink) {
        end({Code::UntrustedLink, {ended.detail}});
    } else if (m_consent && !m_consent->answered) {
        m_consent->expired = true; // The person may still finish; the next mount will tell.
    } else if (m_consent && !m_consent->expired && ended.result != MountResult::Failed) {
        if (ended.result == MountResult::WrongAccount) {
            warn(Code::WrongAccount);
        } else if (!m_consent->witnessed) {
            warn(Code::ConsentMissing);
        }
    } else if (++m_vm.mountFailures >= kMountTries) {
        end({Code::MountFailed, {ended.detail}});
    }
}

void Supervisor::watchConsent()
{
    if (m_work == Work::Mount || m_consent) {
        surveyIfDue(kConsentSurveyInterval);
    }
    if (!m_consent || m_consent->answered) {
        if (m_work == Work::Mount && m_now > m_vm.mountHeardAt + kMountTime) {
            abandonWork();
            on(report::MountEnded{MountResult::Failed, u"timeout"_s});
        }
    } else if (m_now >= releaseAt()) {
        abandonWork();
        end({Code::NobodyAnswered});
    } else if (!m_consent->expired && m_now >= m_consent->offeredAt + m_policy.linkLife) {
        m_consent->expired = true;
        warn(Code::ConsentExpired);
    }
}

} // namespace tasuki
