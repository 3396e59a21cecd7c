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

// Reads a folder that has no manifest as its numbered scripts.
Reading readScriptFolder(const QString& folder);

} // namespace tasuki
