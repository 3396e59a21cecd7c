#include "pipeline/import/EndlessLines.h"

#include "pipeline/import/ShellCommands.h"

#include <QSet>

#include <algorithm>

namespace tasuki {
namespace {

bool isServingCommand(const ShellCommand& command)
{
    static const QRegularExpression serves(
        uR"(\A(?:(vllm|ollama|trl) (vllm-)?serve|(streamlit|flask|chainlit) run|(llamafactory-cli|lmf) (webui|webchat|api))"
        uR"(|uvicorn|gunicorn|llama-server|gradio \S+\.py|tensorboard .*--logdir|mlflow (ui|server))"
        uR"(|jupyter[ \-](lab|notebook)|cloudflared\S* tunnel|ngrok (http|tcp)|(lt|localtunnel) (--port|-p))"
        uR"(|(swift|autotrain) (web-ui|app)|\S+ -m (http\.server|uvicorn|vllm\.entrypoints))\b)"_s);
    static const QRegularExpression page(uR"((webui|gui|gradio_app)\.(py|sh)\z)"_s);
    const QString script = command.script();
    return (command.program() + u' ' + command.words.mid(1).join(u' ')).contains(serves) ||
           script.contains(page) || (!script.isEmpty() && command.words.contains(u"--share"));
}

bool isWatchingCommand(const ShellCommand& command)
{
    static const QRegularExpression watches(
        uR"(\A(watch |sleep infinity|tail (.* )?-[fF]\b(?!.*--pid)|nvidia-smi (.* )?(-l|--loop)\b))"_s);
    return command.words.join(u' ').contains(watches);
}

QList<PythonNode> servingCallsIn(const SourceText& source)
{
    QList<PythonNode> nodes;
    for (const PythonCall& call : source.calls) {
        // absl's app.run takes the script's main function.
        const bool isFlask =
            call.name == u"app.run" && !call.node.argument({}, 0).name().endsWith(u"main");
        const bool holdsPage =
            launchesWebPage(source, call) &&
            !call.node.argument(u"prevent_thread_lock").is("true") &&
            (source.lineOf(call.node).cell == 0 || !source.lineOf(call.node).writtenTo.isEmpty() ||
             call.node.argument(u"debug").is("true"));
        if (isFlask || holdsPage || call.name == u"uvicorn.run" ||
            call.method == u"serve_forever") {
            nodes << call.node;
        }
    }
    return nodes;
}

// `while True` around a sleep, with no way out. One that does not sleep is taken to be working.
QList<PythonNode> idleLoopsIn(const SourceText& source)
{
    QList<PythonNode> loops = source.all("while_statement");
    loops.removeIf([](const PythonNode& loop) {
        const auto calls = [&](QStringView name) {
            return std::ranges::any_of(loop.all("call"), [&](const PythonNode& it) {
                return it.field("function").name().endsWith(name);
            });
        };
        const auto holds = [&](const char* kind) { return !loop.all(kind).isEmpty(); };
        const PythonNode condition = loop.field("condition");
        return loop.loop() || (!condition.is("true") && condition.text() != u"1") ||
               !calls(u"sleep") || calls(u"exit") ||
               std::ranges::any_of(QList<const char*>{"break_statement", "return_statement",
                                                      "raise_statement", "yield"},
                                   holds);
    });
    return loops;
}

} // namespace

bool launchesWebPage(const SourceText& source, const PythonCall& call)
{
    static const QRegularExpression page(uR"((demo|app|face|ui|\))\.launch\z)"_s);
    return call.method == u"launch" &&
           (call.name.contains(page) || source.importsAny({u"gradio"_s}));
}

bool startsServer(const SourceText& source)
{
    const QList<PythonNode> calls = servingCallsIn(source);
    QList<qsizetype> lines = source.linesThatRun(calls);
    for (const PythonNode& call : calls) {
        lines << call.line();
    }
    return std::ranges::any_of(lines,
                               [&](qsizetype it) { return source.isOwn(source.lines[it]); }) ||
           std::ranges::any_of(commandsIn(source), [](const ShellCommand& it) {
               return !it.isInBackground && isServingCommand(it);
           });
}

QList<qsizetype> endlessLinesIn(const SourceText& source)
{
    QList<ShellCommand> commands = commandsIn(source);
    commands.removeIf([](const ShellCommand& it) { return it.isInBackground; });
    QList<qsizetype> lines = source.linesThatRun(servingCallsIn(source) + idleLoopsIn(source));
    for (const ShellCommand& command : std::as_const(commands)) {
        if (isServingCommand(command) || isWatchingCommand(command)) {
            lines << command.line;
        }
    }
    QSet<QString> scripts;
    for (const qsizetype index : std::as_const(lines)) {
        const SourceLine& line = source.lines[index];
        // A script that serves only when it is asked to may be run for something else.
        if (line.condition.isEmpty() || line.condition.contains(u"__main__")) {
            scripts << (line.writtenTo.isEmpty() ? line.file : line.writtenTo).section(u'/', -1);
        }
    }
    for (const ShellCommand& command : std::as_const(commands)) {
        if (scripts.contains(command.script())) {
            lines << command.line;
        }
    }
    lines.removeIf([&](qsizetype it) { return !source.isOwn(source.lines[it]); });
    std::ranges::sort(lines);
    return lines;
}

} // namespace tasuki
