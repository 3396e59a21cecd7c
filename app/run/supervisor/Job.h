#pragma once

#include "run/supervisor/Cancelling.h"
#include "run/supervisor/Listing.h"

namespace tasuki {

// The runner on one VM: submitting it, following it, and what its ending means.
class Job {
public:
    // Following found no such job, so it must be submitted again.
    [[nodiscard]] bool isMissing() const { return m_isMissing; }

    [[nodiscard]] Cancelling& cancelling() { return m_cancelling; }
    [[nodiscard]] const Cancelling& cancelling() const { return m_cancelling; }

    void submit(SupervisorContext& run, JobKind kind);
    void on(SupervisorContext& run, const report::SubmitEnded& ended);

    void follow(SupervisorContext& run);
    void on(SupervisorContext& run, const report::FollowEnded& ended);
    void on(SupervisorContext& run, const input::Signal& signal);
    void on(SupervisorContext& run, const input::Progress& progress);
    void on(SupervisorContext& run, const input::JobFinished& finished);

    void watch(SupervisorContext& run, Listing& listing);
    // For when a listing has shown the VM alive: if it is silent, it is the connection that died.
    void noteListed(SupervisorContext& run);

private:
    void restart(SupervisorContext& run, Code why);
    void giveUp(SupervisorContext& run);
    void keepVm(SupervisorContext& run);
    static void endLook(SupervisorContext& run, const Message& reason);

    bool m_isMissing = false;
    // An earlier follower may still be running there.
    bool m_mustTakeOver = true;
    Millis m_signalAt = 0;
    Cancelling m_cancelling;
    Millis m_nextKeepAt = 0;
    bool m_hasToldOfSecret = false;
    int m_submitFailures = 0;
    int m_restarts = 0;
};

} // namespace tasuki
