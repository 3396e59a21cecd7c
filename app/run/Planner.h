#pragma once

#include "pipeline/Project.h"
#include "run/StageState.h"

namespace tasuki {

struct StagePlan {
    enum class Action { Skip, Run, Keep, Ask };

    Action action = Action::Skip;
    std::optional<Message> why;
    // The newest checkpoint's step, if there is one; it is moved aside unless `resumes`.
    qint64 checkpoint = 0;
    bool resumes = false;

    bool operator==(const StagePlan&) const = default;
};

// The last known states, corrected for what has been edited on this PC since.
StageStates withEdits(const Project& project, StageStates known);

// What a Start is expected to do with each stage, for showing before a VM is rented. The runner
// has the last word, since only it can see the root. `freshMachine`: per_vm stages are undone.
QList<StagePlan> planStart(const Pipeline& pipeline, const StageStates& states,
                           const Selection& selection, bool freshMachine);

} // namespace tasuki
