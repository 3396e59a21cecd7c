#pragma once

#include "pipeline/Pipeline.h"
#include "pipeline/TomlTable.h"

namespace tasuki {

Remote readRemote(TomlTable& target);

} // namespace tasuki
