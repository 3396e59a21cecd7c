#pragma once

#include "pipeline/Plan.h"

namespace tasuki {

// Freezes a Start as a runnable zip: the runner, the plan and the files. Files of more than a
// few MiB go to a second zip, which a target sends only when the root lacks them.
Expected<void> writeBundle(const QString& path, const Project& project, const PlanOptions& options);
// The runner and the plan alone: enough to ask for stage states.
Expected<QByteArray> statusBundle(const Project& project);
QString filesBundleOf(const QString& bundlePath);

} // namespace tasuki
