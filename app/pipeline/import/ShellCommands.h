#pragma once

#include "pipeline/import/SourceText.h"

namespace tasuki {

// One program that a stage starts: from a shell, a notebook's ! or %, or Python's subprocess.
struct ShellCommand {
    // From the program on, without variables and wrappers such as nohup before it.
    QStringList words;
    // The whole line that it is in, continuations joined.
    QString text;
    // An index into the source's lines.
    qsizetype line = 0;
    bool isInBackground = false;

    // Without its folder. A magic keeps its %.
    [[nodiscard]] QString program() const { return words.value(0).section(u'/', -1); }
    // Whether it is one of those that start a training's processes.
    [[nodiscard]] bool isLauncher() const;
    // The name of the file that it runs, a module's too, or the variable that holds it; or empty.
    [[nodiscard]] QString script() const;
    [[nodiscard]] bool installs() const;
};

// In the order of their lines.
QList<ShellCommand> commandsIn(const SourceText& source);

} // namespace tasuki
