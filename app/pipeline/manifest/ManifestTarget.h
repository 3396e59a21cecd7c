#pragma once

#include "pipeline/Pipeline.h"
#include "pipeline/manifest/TomlTable.h"

namespace tasuki {

TargetConfig readTargetConfig(TomlTable& target);

} // namespace tasuki
