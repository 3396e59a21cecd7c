#pragma once

#include "pipeline/source/SourceText.h"

namespace tasuki {

// A place under MyDrive that a stage's source names.
struct DrivePath {
    // From /content/drive/MyDrive, and only as far as the source settles it.
    QString path;
    SourceLine place;
    QString stage;
    // Whatever is not plainly read may be written. A name that is never used is neither.
    bool isRead = false;
    bool mayBeWritten = false;
    // Other paths are built from it, as from a script's home.
    bool isBase = false;
    // The source deletes it whole.
    bool isRemoved = false;
};

// Of the enabled stages that are not per_vm.
QList<DrivePath> drivePathsOf(const Project& project);
// Those that are not known to be only read.
QList<DrivePath> writtenAmong(const QList<DrivePath>& paths);
// The one folder that the stages write in, relative to MyDrive, if it can be their root; else
// empty.
QString driveHomeOf(const QList<DrivePath>& paths);

} // namespace tasuki
