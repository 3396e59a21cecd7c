#include "pipeline/import/NotebookCells.h"

#include "pipeline/import/EndlessLines.h"
#include "pipeline/import/ShellCommands.h"
#include "pipeline/import/Trainings.h"

#include <QSet>

#include <algorithm>
#include <climits>

namespace tasuki {
namespace {

// The index of the first line that may use what is installed.
qsizetype firstWorkIn(const SourceText& notebook)
{
    static const QRegularExpression setsUp(
        uR"(\A(os|sys|warnings|drive|userdata)\.|\A(print|\w*login)\z)"_s);
    const auto work = std::ranges::find_if(notebook.calls, [&](const PythonCall& it) {
        return notebook.isOwn(notebook.lineOf(it.node)) && !it.name.contains(setsUp);
    });
    return std::min(work == notebook.calls.end() ? notebook.lines.size() : work->node.line(),
                    trainingLinesIn(notebook).value(0, notebook.lines.size()));
}

// The cells that later ones may need, for a name that they give or what they fetch.
QSet<int> cellsThatPrepare(const SourceText& notebook)
{
    static const QStringList prepare{u"git"_s, u"wget"_s, u"curl"_s, u"%env"_s, u"unzip"_s};
    QSet<int> cells;
    for (const char* kind : {"assignment", "function_definition", "class_definition",
                             "import_statement", "import_from_statement"}) {
        for (const PythonNode& node : notebook.all(kind)) {
            cells << notebook.lineOf(node).cell;
        }
    }
    for (const ShellCommand& command : commandsIn(notebook)) {
        if (command.installs() || prepare.contains(command.program()) ||
            command.program() == u"%cd") {
            cells << notebook.lines[command.line].cell;
        }
    }
    return cells;
}

} // namespace

QStringList leadingInstallsOf(const SourceText& notebook)
{
    static const QRegularExpression install(
        uR"(^[!%]\s*((?:pip3?|uv pip|apt-get|apt) (?:-\S+ )*(?:(?:un)?install|update)\b.*))"_s);
    static const QRegularExpression dependent(
        uR"([{$]|(&&|;|\|)(?!\s*(pip|apt))\s*\w+ |\s(-e|-r|--requirement)\s|\s\.(\s|/|\[|$)|\.whl\b)"_s);
    const qsizetype end = firstWorkIn(notebook);
    QStringList installs;
    qsizetype taken = -1;
    for (const ShellCommand& command : commandsIn(notebook)) {
        if (command.line == taken || !notebook.isOwn(notebook.lines[command.line])) {
            continue;
        }
        const QString text = install.match(command.text).captured(1).trimmed();
        const bool canMove = !text.isEmpty() && !text.contains(dependent);
        if (command.line >= end ||
            (!canMove && (command.installs() || !command.script().isEmpty()))) {
            break;
        }
        if (canMove) {
            installs << text;
            taken = command.line;
        }
    }
    return installs;
}

QMap<int, Code> cellsToSkipIn(const SourceText& notebook)
{
    // A cell that also trains or saves stays, since skipping it would lose the work.
    QSet<int> working;
    int lastTraining = INT_MAX;
    for (const qsizetype index : trainingLinesIn(notebook)) {
        if (const SourceLine& line = notebook.lines[index]; line.cell > 0) {
            working << line.cell;
            lastTraining = line.cell;
        }
    }
    QSet<int> closing;
    for (const PythonCall& call : notebook.calls) {
        const SourceLine& line = notebook.lineOf(call.node);
        if (call.method.startsWith(u"save") || call.name.endsWith(u"files.download")) {
            working << line.cell;
        } else if (notebook.isOwn(line) &&
                   (call.method.startsWith(u"push_to_hub") || call.name == u"input" ||
                    launchesWebPage(notebook, call))) {
            closing << line.cell;
        }
    }
    QMap<int, Code> skipped;
    for (const int cell : closing - working) {
        if (cell > lastTraining) {
            skipped[cell] = Code::ProposedSkip;
        }
    }
    const QSet<int> preparing = cellsThatPrepare(notebook);
    for (const qsizetype index : endlessLinesIn(notebook)) {
        const int cell = notebook.lines[index].cell;
        if (cell > 0 && !working.contains(cell) &&
            (cell > lastTraining || !preparing.contains(cell))) {
            skipped[cell] = Code::ProposedSkipEndless;
        }
    }
    return skipped;
}

} // namespace tasuki
