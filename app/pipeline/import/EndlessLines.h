#pragma once

#include "pipeline/import/SourceText.h"

namespace tasuki {

// Whether the call opens a Gradio page. In a notebook that mostly returns at once.
bool launchesWebPage(const SourceText& source, const PythonCall& call);
// Whether a stage's own script serves, in some function or other.
bool startsServer(const SourceText& source);
// The indices, in order, of a stage's own lines that run until a person stops them: servers, web
// UIs and monitors, also through a function or a script.
QList<qsizetype> endlessLinesIn(const SourceText& source);

} // namespace tasuki
