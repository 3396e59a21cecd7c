#pragma once

#include "logs/LogSummary.h"
#include "run/Run.h"

namespace tasuki {

// The machine that would cure it, if one would.
std::optional<Upgrade> upgradeFor(const Diagnosis& diagnosis, const Run& run);
// Whether a Start with this upgrade would run on the VM that is being held.
bool reusesVm(const Run& run, const Upgrade& upgrade);

} // namespace tasuki
