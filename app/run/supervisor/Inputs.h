#pragma once

#include "pipeline/Pipeline.h"
#include "run/supervisor/SupervisorState.h"
#include "targets/Protocol.h"

// What the supervisor hears, besides a target's reports.
namespace tasuki {

namespace input {
struct Tick {};

// From the operator
struct Start {
    QString id;
    QStringList gpus;
    Limits limits;
};
struct Stop {
    // Where it is not simply that a person asked.
    std::optional<Message> reason;
};
// Release without waiting for the runner, and so without a flush.
struct ReleaseNow {};
struct Approve {
    // The app saw Google's redirect, rather than being told of it.
    bool witnessed = false;
    // For a sign-in.
    QString code;
};
struct Deny {};
struct StopSuspects {};
struct DisownSuspects {};

// From the runner
struct Signal {};
struct Progress {};
struct StageFailed {
    QString id;
};
struct JobFinished {
    Ending ending;
};
} // namespace input

using Input =
    std::variant<input::Tick, input::Start, input::Stop, input::ReleaseNow, input::Approve,
                 input::Deny, input::StopSuspects, input::DisownSuspects, input::Signal,
                 input::Progress, input::StageFailed, input::JobFinished, Report>;

} // namespace tasuki
