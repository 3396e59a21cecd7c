#pragma once

#include "pipeline/Manifest.h"

namespace tasuki {

// Reads a folder that has no manifest as its numbered scripts, in natural order.
Reading readScriptFolder(const QString& folder);

} // namespace tasuki
