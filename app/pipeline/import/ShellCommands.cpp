#include "pipeline/import/ShellCommands.h"

#include <algorithm>

namespace tasuki {
namespace {

bool isShellVariable(const QString& word)
{
    return word.startsWith(u'{') || word.startsWith(u'$');
}

void addCommandsOf(const QString& text, qsizetype line, QList<ShellCommand>& commands)
{
    static const QRegularExpression lead(uR"(\A\s*(?:\w+\s*=\s*(?=!))?!*)"_s);
    static const QRegularExpression token(
        uR"re((&&|\|\||[;|]|&(?!>))|(?:"[^"]*"|'[^']*'|>&|&>|[^\s"';|&])++)re"_s);
    static const QRegularExpression wrapper(
        uR"(\A(\w+=|(sudo|nohup|env|time|exec|npx|then|else|do)\z))"_s);
    ShellCommand command{.text = text, .line = line};
    qsizetype listBegins = commands.size();
    for (const auto& match : token.globalMatch(QString(text).remove(lead) + u';')) {
        if (!match.hasCaptured(1)) {
            const QString word = match.captured().remove(u'"').remove(u'\'');
            if (!command.words.isEmpty() || !word.contains(wrapper)) {
                command.words << word;
            }
            continue;
        }
        if (!command.words.isEmpty()) {
            commands << command;
            command.words.clear();
        }
        for (;
             (match.captured() == u"&" || match.captured() == u";") && listBegins < commands.size();
             ++listBegins) {
            commands[listBegins].isInBackground = match.captured() == u"&";
        }
    }
}

// A list of words or a line, with a variable for each part that is no plain string.
QString commandLineOf(const PythonNode& argument)
{
    QStringList words;
    for (const PythonNode& it : argument.is("list") ? argument.children() : QList{argument}) {
        const QString text = it.text().left(kMaxCodeLine).toString();
        const qsizetype quote = it.children().value(0).text().size();
        words << (it.is("string") ? text.mid(quote).chopped(text.size() > quote ? 1 : 0)
                                  : u'{' + it.name() + u'}');
    }
    return words.join(u' ').left(kMaxCodeLine);
}

bool holdsCommands(const SourceText& source, const SourceLine& line)
{
    const QString& file = line.writtenTo.isEmpty() ? line.file : line.writtenTo;
    return line.isShell && (source.isOwn(line) || isCodePath(file));
}

} // namespace

bool ShellCommand::isLauncher() const
{
    return program() == u"torchrun" || program() == u"deepspeed" ||
           (program() == u"accelerate" && words.value(1) == u"launch");
}

QString ShellCommand::script() const
{
    static const QRegularExpression interpreter(uR"(\A(python[\d.]*|bash|sh|uv|%run)\z)"_s);
    if (isCodePath(program())) {
        return program();
    }
    if (!isLauncher() && !isShellVariable(words.value(0)) && !program().contains(interpreter)) {
        return {};
    }
    for (qsizetype i = 1; i < words.size() && words[i] != u"-c"; ++i) {
        if (words[i] == u"-m" && !words.value(i + 1).startsWith(u"torch.distributed")) {
            return words.value(i + 1).section(u'.', -1) + u".py"_s;
        }
        if (isCodePath(words[i]) || (i == 1 && isShellVariable(words[i]))) {
            return words[i].section(u'/', -1);
        }
    }
    return {};
}

bool ShellCommand::installs() const
{
    static const QRegularExpression manager(uR"(pip3?\b|\bapt(-get)?\b|conda|mamba)"_s);
    const qsizetype verb = std::max(words.indexOf(u"install"), words.indexOf(u"uninstall"));
    return verb > 0 && words.first(verb).join(u' ').contains(manager);
}

QList<ShellCommand> commandsIn(const SourceText& source)
{
    static const QStringList starters{
        u"os.system"_s,       u"get_ipython().system"_s,  u"subprocess.run"_s,
        u"subprocess.call"_s, u"subprocess.check_call"_s, u"subprocess.Popen"_s};
    QList<ShellCommand> commands;
    for (qsizetype i = 0; i < source.lines.size(); ++i) {
        const qsizetype first = i;
        if (!holdsCommands(source, source.lines[i]) || source.lines[i].isSwitchedOff()) {
            continue;
        }
        QString text = source.lines[i].code;
        while (text.endsWith(u'\\') && i + 1 < source.lines.size()) {
            text.chop(1);
            text = text.left(kMaxCodeLine) + source.lines[++i].code.trimmed();
        }
        addCommandsOf(text, first, commands);
    }
    for (const PythonCall& call : source.calls) {
        if (starters.contains(call.name) && !source.lineOf(call.node).isSwitchedOff()) {
            // In a function it may be for a thread.
            const bool waits = call.method != u"Popen" && !call.node.function();
            addCommandsOf(commandLineOf(call.node.argument(u"args", 0)) +
                              (waits ? QString() : u" &"_s),
                          call.node.line(), commands);
        }
    }
    std::ranges::sort(commands, {}, &ShellCommand::line);
    return commands;
}

} // namespace tasuki
