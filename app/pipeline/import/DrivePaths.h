#pragma once

#include "pipeline/import/PathUse.h"
#include "pipeline/import/SourceText.h"

namespace tasuki {

// A place under MyDrive that a stage's source names.
struct DrivePath {
    // From /content/drive/MyDrive, and only as far as the source settles it.
    QString path;
    SourceLine place;
    QString stage;
    PathUse use = PathUse::Unknown;
    // Other paths are built from it, as from a script's home.
    bool isBase = false;
};

// If it has too many to follow, that is added to `findings`.
QList<DrivePath> drivePathsOf(const Project& project, const Stage& stage,
                              QList<Message>* findings = nullptr);
// Of the enabled stages that are not per_vm.
QList<DrivePath> drivePathsOf(const Project& project, QList<Message>* findings = nullptr);
// Those that are plainly written, and those of unknown use that look like a script's home.
QList<DrivePath> writtenAmong(const QList<DrivePath>& paths);
// The one folder that the stages write in, relative to MyDrive, if it can be their root; else
// empty.
QString driveHomeOf(const QList<DrivePath>& paths);

} // namespace tasuki
