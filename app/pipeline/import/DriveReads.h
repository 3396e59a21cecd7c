#pragma once

#include "pipeline/Project.h"

namespace tasuki {

// With a store other than Drive: what the scripts read under MyDrive, and that nothing is known to
// put there. Warnings, since the source can mislead.
QList<Message> readsOfRealDrive(const Project& project, const QString& home);

} // namespace tasuki
