#pragma once

#include "run/supervisor/SupervisorContext.h"

namespace tasuki {

// The run's VM is no longer listed. That is the release if the run is ending, and else a drop: the
// run then goes on to rent another, unless that would be of no use.
void noteVmGone(SupervisorContext& run, bool wasAskingConsent);

} // namespace tasuki
