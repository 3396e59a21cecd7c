#pragma once

#include "pipeline/import/SourceText.h"

namespace tasuki {

// The installs with which a notebook begins, as far as they can run without it. Run first and
// apart, an upgrade is in place before the notebook imports anything.
QStringList leadingInstallsOf(const SourceText& notebook);
// The cells that a run should leave out, each with the reason.
QMap<int, Code> cellsToSkipIn(const SourceText& notebook);

} // namespace tasuki
