#pragma once

#include "run/supervisor/SupervisorContext.h"

namespace tasuki {

// What follows from the app having been closed, or the PC asleep. Before each input.
void noteTime(SupervisorContext& run, Millis now);

// For a reopened app that knows of the `gap` since the journal's last entry only by the wall clock,
// which may have been set. It is left out of the time on the VM until the VM's clock confirms it.
SupervisorState withoutUnsureTime(SupervisorState state, Millis gap);
// Puts the time on the VM right, where this PC's clock has not kept step with the VM's.
void alignWithVmClock(SupervisorContext& run, Millis vmClock);

} // namespace tasuki
