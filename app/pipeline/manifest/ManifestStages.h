#pragma once

#include "pipeline/Pipeline.h"
#include "pipeline/manifest/TomlTable.h"

namespace tasuki {

// A required name that must be fit to name a folder.
QString readName(TomlTable& table, const QString& key);
void readStages(TomlTable& top, Pipeline& pipeline);

} // namespace tasuki
