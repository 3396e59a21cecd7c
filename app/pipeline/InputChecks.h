#pragma once

#include "pipeline/Project.h"

namespace tasuki {

// Warns of each declared input that is neither sent nor made by an earlier stage. A file that
// cannot be sent becomes an error where a stage would run without it.
void checkInputs(Project& project);

} // namespace tasuki
