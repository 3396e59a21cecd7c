#pragma once

#include "handoff/Package.h"
#include "handoff/Verify.h"
#include "run/Secrets.h"

namespace tasuki {

struct ExportOrder {
    QString path;
    Project project;
    HandoffOptions choices;
    Host host;
};

// Writes the package aside, verifies it, and only then gives it its name.
void exportPackage(const ExportOrder& order, Secrets& secrets, QObject* asker,
                   const Verified& done);

} // namespace tasuki
