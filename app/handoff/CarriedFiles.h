#pragma once

#include "pipeline/Project.h"
#include "pipeline/store/StoredFiles.h"

namespace tasuki {

// What a handoff takes out of the store on this PC, which cannot be shared as a folder on Drive
// can.
struct CarriedFiles {
    StoredFiles store;
    // Without the mirror's index.
    QStringList names;
    // The index, cut down to what is carried.
    QJsonObject index;
    // Login files that would have been among them.
    QStringList logins;
    qint64 bytes = 0;
};

// The root's records, the stages' results, and the newest intact checkpoint or save of each.
// Keep it off the GUI thread.
Expected<CarriedFiles> chooseCarriedFiles(const Project& project, const QString& home);

} // namespace tasuki
