#pragma once

#include "pipeline/Project.h"

// Which stages read the outputs that stay on the VM. docs/stages.md has the rule.
namespace tasuki {

// The ids of the earlier stages whose outputs stay on the VM, and which that stage needs there.
QStringList needsOnVm(const QList<Stage>& stages, qsizetype reader);
// Warns of outputs that stay on the VM and that no stage goes on to use.
void checkVmFiles(Project& project);

} // namespace tasuki
