#pragma once

#include "pipeline/import/PythonTree.h"
#include "pipeline/import/SourceLine.h"

namespace tasuki {

struct PythonLines {
    std::shared_ptr<const PythonTree> tree;
    // From the first row on. They are fewer than the rows if those could not all be parsed.
    QList<SourceLine> lines;
};

// Parses up to `room` characters of a script or cell, IPython's !commands and %magics included.
// `first` places the first row, and `index` is what the tree is to call its line.
PythonLines readPython(const QList<QStringView>& rows, const SourceLine& first, qsizetype index,
                       qsizetype room);

} // namespace tasuki
