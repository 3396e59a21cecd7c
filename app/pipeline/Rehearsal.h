#pragma once

#include "pipeline/Project.h"

#include <QJsonObject>

namespace tasuki {

// The pipeline as a rehearsal runs it: with its rehearsal_args.
Pipeline forRehearsal(Pipeline pipeline);
QString rehearsalRoot(const QString& root);
// For the runner, which keeps the rehearsal out of them: the real root, and the other places where
// the two runs could meet. Empty for a real run.
QJsonObject compileRehearsal(const Project& project);

} // namespace tasuki
