#pragma once

#include "pipeline/bundle/JobPlan.h"

namespace tasuki {

class ZipWriter;

// Freezes a Start as a runnable zip: the runner, the plan and the files. Files of more than a
// few MiB go to a second zip, which a target sends only when the root lacks them.
// `identity` says which pipeline this is, for the runner's state/identity.py.
Expected<void> writeBundle(const QString& path, const Project& project, const PlanOptions& options,
                           const QJsonObject& identity = {});
// The runner and the plan alone: enough to ask for stage states.
Expected<QByteArray> statusBundle(const Project& project, const QJsonObject& identity = {});
QString filesBundleOf(const QString& bundlePath);

const QMap<QString, QByteArray>& runnerFiles();
void addSources(ZipWriter& zip, const Project& project, const QString& prefix);
// For after a zip is closed: the plan holds hashes that were taken before.
Expected<void> checkUnedited(const Project& project);

} // namespace tasuki
