#pragma once

#include "pipeline/manifest/Manifest.h"

namespace tasuki {

struct ScriptOrder {
    QStringList scripts;
    // Scripts that share a number are in the order of their names.
    QList<Message> ties;
};

// In natural order, without the helpers that others import.
ScriptOrder numberedScripts(const QString& folder);
QString stageIdFor(const QString& script);
// Only the run shows for sure whether a stage trains, and where none does this costs nothing. It is
// no part of the stage's definition, and so outdates nothing.
void turnOnResuming(Stage& stage);

// Reads a folder that has no manifest as its numbered scripts.
Reading readScriptFolder(const QString& folder);

} // namespace tasuki
