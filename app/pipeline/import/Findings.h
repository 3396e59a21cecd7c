#pragma once

#include "pipeline/Project.h"

namespace tasuki {

// What, by its source, would go wrong on the target. Reading code without running it can be
// wrong, so these are warnings and never keep a run from starting.
QList<Message> findingsOf(const Project& project);

} // namespace tasuki
