#pragma once

#include "pipeline/Pipeline.h"
#include "pipeline/SourceFiles.h"

namespace tasuki {

// Which pipeline, and what the person overrode. `path` is a manifest or a folder.
struct ProjectSource {
    QString path;
    std::optional<TargetKind> target;
    QString root;
};

// A pipeline as it is on disk now, checked for one target. Runnable when `errors` is empty.
struct Project {
    QString folder;
    QString manifest;
    Pipeline pipeline;
    // A path on the VM for Colab, and on this PC for local.
    QString root;
    SourceFiles files;
    QList<Message> errors;
    QList<Message> warnings;
};

// One spelling per pipeline: its folder, unless the manifest has a name of its own.
QString canonicalSource(const QString& path);
// The target that the manifest names; reads no other file.
TargetKind declaredTarget(const QString& path);
// Reads and hashes every file: keep it off the GUI thread.
Project loadProject(const ProjectSource& source, const QString& home);
// Turns stage numbers into ids.
Expected<Selection> resolveSelection(const Pipeline& pipeline, const Selection& typed);

} // namespace tasuki
