#pragma once

#include "messages/Message.h"

namespace tasuki {

// Longer lines are data, and would make patterns slow.
inline constexpr qsizetype kMaxCodeLine = 4000;

struct SourceLine {
    QString file;
    // From 1. In a notebook the line counts within its cell; elsewhere the cell is 0.
    int cell = 0;
    int number = 0;
    // Without comments and docstrings, and the same with its strings emptied too.
    QString code;
    QString bare;
    // The contents of its strings; for a shell line, its words.
    QStringList strings;
    bool isShell = false;
    // Set where its cell does not run it: to the file of %%writefile, or to the kind of %%html.
    QString writtenTo;
    // Of the innermost `if` that it is under.
    QString condition;
    // Where it only gives a name to something like a path: that name, and the expression.
    QString assigned;
    QString value;

    [[nodiscard]] Message finding(Code what, QStringList args = {}) const
    {
        return {what, std::move(args), file, number, cell};
    }
    // As notebooks offer a choice of last steps.
    [[nodiscard]] bool isSwitchedOff() const { return condition == u"False"; }
    // Makes it that line of shell, YAML or the like.
    void readAsShell(const QString& text);
};

QStringList shellWords(const QString& line);

} // namespace tasuki
