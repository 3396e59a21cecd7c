#pragma once

#include "pipeline/import/SourceText.h"

namespace tasuki {

// What a stage's source gives away about it.

// One of argparse's or click's.
struct Argument {
    QStringList names;
    // As the source spells it; empty for none.
    QString fallback;
    bool isRequired = false;
    bool isSwitch = false;
    SourceLine place;

    [[nodiscard]] const QString& name() const { return names.constLast(); }
};

struct Training {
    SourceLine place;
    // The Trainer's output_dir; empty where the source does not settle it.
    QString folder;
    bool resumesItself = false;
};

struct SecretUse {
    QString name;
    SourceLine place;
};

// Those of the script itself, not of what it imports.
QList<Argument> argumentsOf(const SourceText& source, const QString& script);
QList<Argument> missingArguments(const SourceText& source, const Stage& stage);
std::optional<Training> trainingIn(const SourceText& source, const Stage& stage);
QList<SecretUse> userdataIn(const SourceText& source);
// Where a notebook mounts Drive, as an absolute path.
std::optional<QString> mountPointIn(const SourceText& source);
// `path` as it is meant at that line, after any %cd or chdir; empty where those are not known.
QString pathAt(const QString& path, const SourceLine& line, const SourceText& source,
               const Stage& stage);
// The string that an expression stands for, where plain assignments settle it.
QString valueOf(const QString& expression, const SourceText& source, const Stage& stage);

} // namespace tasuki
