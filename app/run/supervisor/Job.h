#pragma once

#include "run/supervisor/Inputs.h"
#include "run/supervisor/Listing.h"

namespace tasuki {

// The runner on one VM: submitting it, following it, cancelling it, and what its ending means.
class Job {
public:
    // Following found no such job, so it must be submitted again.
    [[nodiscard]] bool isMissing() const { return m_isMissing; }

    void submit(SupervisorContext& run, bool isWindDown);
    // By a job that runs no stage. False when that has been tried often enough.
    bool tryToFlush(SupervisorContext& run);
    void on(SupervisorContext& run, const report::SubmitEnded& ended);

    void follow(SupervisorContext& run);
    void on(SupervisorContext& run, const report::FollowEnded& ended);
    void on(SupervisorContext& run, const input::Signal& signal);
    void on(SupervisorContext& run, const input::Progress& progress);
    void on(SupervisorContext& run, const input::JobFinished& finished);
    void on(SupervisorContext& run, const report::CancelEnded& ended);

    void watch(SupervisorContext& run, Listing& listing);
    // For when a listing has shown the VM alive: then it is the connection that died.
    void reconnectIfSilent(SupervisorContext& run);

private:
    enum class Cancel { Unsent, Sending, Delivered };

    void restart(SupervisorContext& run, Code why);

    bool m_isMissing = false;
    // An earlier follower may still be running there.
    bool m_mustTakeOver = true;
    Millis m_signalAt = 0;
    Cancel m_cancel = Cancel::Unsent;
    Millis m_nextCancelAt = 0;
    int m_submitFailures = 0;
    int m_restarts = 0;
    int m_windDowns = 0;
};

} // namespace tasuki
