#pragma once

#include "pipeline/Project.h"

#include <QRegularExpression>

namespace tasuki {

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

    [[nodiscard]] Message finding(Code what, QStringList args = {}) const
    {
        return {what, std::move(args), file, number, cell};
    }
};

// Code, read closely enough to tell it from comments. It is matched, never parsed or run.
struct SourceText {
    QList<SourceLine> lines;
    // By file, the first place at which something was left out for its size.
    QMap<QString, Message> omissions;

    static SourceText ofPython(const QString& file, const QString& text, int cell = 0);
    // Also right for YAML, JSON and requirements.txt.
    static SourceText ofShell(const QString& file, const QString& text, int firstLine = 1);
    // Empty for a file that is not sent, and for a large file of data.
    static SourceText ofFile(const Project& project, const QString& path,
                             const QList<int>& skipCells = {});
    // The stage's own command or script, with the files of the pipeline that it names or imports.
    static SourceText ofStage(const Project& project, const Stage& stage);

    [[nodiscard]] const SourceLine* find(const QRegularExpression& pattern) const;
    // From `index` to the line that closes its brackets.
    [[nodiscard]] QString statementAt(qsizetype index) const;

private:
    // False once there is no room for it.
    bool add(SourceLine line);
    void add(const SourceText& more);
    void omit(const Message& place);
};

bool isCodePath(const QString& path);
QStringList shellWords(const QString& line);

} // namespace tasuki
