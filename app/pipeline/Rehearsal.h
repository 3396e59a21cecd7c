#pragma once

#include "pipeline/Pipeline.h"

namespace tasuki {

// The pipeline as a rehearsal runs it: with its rehearsal_args, and blind to the real run's
// checkpoints, which it would otherwise resume from or move aside.
Pipeline forRehearsal(Pipeline pipeline);
QString rehearsalRoot(const QString& root);
// The manifest's own paths that a separate root does not keep apart from the real run.
QStringList sharedWithRehearsal(const Pipeline& pipeline);

} // namespace tasuki
