#pragma once

#include "pipeline/import/SourceText.h"

namespace tasuki {

// A training that a stage's source shows. Only the run shows for sure whether it resumes.
struct Training {
    enum class Kind {
        // By a framework for which auto_resume has an adapter.
        Adapted,
        AdaptedByEpoch,
        // A loop that the script spells out.
        Loop,
        // By a command or library whose code is not among the pipeline's files.
        Unseen,
    };

    Kind kind = Kind::Unseen;
    // Of the framework, command or class.
    QString name;
    SourceLine place;
    bool resumesItself = false;
};

// The first of each framework and kind.
QList<Training> trainingsIn(const SourceText& source);
// The indices, in order, of the lines that may train. It errs towards too many.
QList<qsizetype> trainingLinesIn(const SourceText& source);

} // namespace tasuki
