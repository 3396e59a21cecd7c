#pragma once

#include "run/supervisor/SignIn.h"

namespace tasuki {

// Asks the target which VMs exist, which is the only proof that one does or is gone.
class Listing {
public:
    // What a listing shows is as old as the question, which a sleep can leave far behind.
    [[nodiscard]] Millis askedAt() const { return m_askedAt; }
    // A listing is what finds that one is needed, and that it no longer is.
    [[nodiscard]] SignIn& signIn() { return m_signIn; }
    [[nodiscard]] const SignIn& signIn() const { return m_signIn; }

    // Once `interval` has passed since the last answer, or longer after failures.
    void askIfDue(SupervisorContext& run, Millis interval);
    void succeeded(SupervisorContext& run);
    void failed(SupervisorContext& run, const report::ListingFailed& failure, bool isStillWanted);
    void on(SupervisorContext& run, const report::SignInEnded& ended);
    void forgetFailures() { m_failures = 0; }

private:
    SignIn m_signIn;
    bool m_isAsking = false;
    Millis m_askedAt = 0;
    Millis m_answeredAt = 0;
    int m_failures = 0;
    // Told to the operator since listings began to fail.
    QList<Code> m_causes;
};

} // namespace tasuki
