#pragma once

#include "logs/LogSummary.h"
#include "run/Run.h"

namespace tasuki {

// The machine that would cure it, if one would.
std::optional<Upgrade> upgradeFor(const Diagnosis& diagnosis, const Run& run);

} // namespace tasuki
