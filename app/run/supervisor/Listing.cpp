#include "run/supervisor/Listing.h"

#include <algorithm>

namespace tasuki {

namespace {

constexpr int kFirstListingTries = 3;

} // namespace

void Listing::askIfDue(SupervisorContext& run, Millis interval)
{
    if (m_failures > 0) {
        interval =
            std::max(interval, backOff(1'000, m_failures, m_signIn.prompt() ? 15'000 : 8'000));
    }
    if (run.isPrepared && !m_isAsking && run.now >= m_answeredAt + interval) {
        m_isAsking = true;
        m_askedAt = run.now;
        run.decisions.orders << order::ListMachines{run.state.request() != nullptr};
    }
}

void Listing::succeeded(SupervisorContext& run)
{
    m_isAsking = false;
    m_answeredAt = run.now;
    m_failures = 0;
    m_signIn.withdraw(run);
    if (run.state.job().isEmpty()) {
        run.regainSignal();
    }
}

void Listing::failed(SupervisorContext& run, const report::ListingFailed& failure,
                     bool isStillWanted)
{
    m_isAsking = false;
    m_answeredAt = run.now;
    if (++m_failures == 1) {
        m_causes.clear();
    }
    if (!isStillWanted) {
        return;
    }
    // The CLI also asks for a sign-in when it merely cannot reach Google, so listings go on.
    if (failure.needsSignIn) {
        m_signIn.request(run);
    } else if (run.state.serial > 0 || run.state.rented() != nullptr) {
        if (!run.is<activity::Following>()) {
            run.loseSignal();
        }
        if (failure.problem && !m_causes.contains(failure.problem->code)) {
            m_causes << failure.problem->code;
            run.warn(*failure.problem);
        }
    } else if (m_failures >= kFirstListingTries) {
        run.end(failure.problem.value_or(Message{Code::Unreachable, {failure.detail}}));
    }
}

void Listing::on(SupervisorContext& run, const report::SignInEnded& ended)
{
    if (m_signIn.prompt()) {
        forgetFailures();
    }
    m_signIn.on(run, ended);
}

} // namespace tasuki
