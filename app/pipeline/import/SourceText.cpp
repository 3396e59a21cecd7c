#include "pipeline/import/SourceText.h"

#include "base/Text.h"
#include "pipeline/Paths.h"
#include "pipeline/import/Notebook.h"

#include <QDir>
#include <QSet>
#include <QStringTokenizer>

namespace tasuki {
namespace {

constexpr qint64 kMaxSettingsBytes = 2LL * 1024 * 1024;
constexpr qsizetype kMaxSourceLines = 200'000;
constexpr qsizetype kMaxStatementLines = 80;
// Longer lines are data, and would make patterns slow.
constexpr qsizetype kMaxCodeLine = 4000;

class PythonScanner {
public:
    void scan(const QString& text, SourceLine& line)
    {
        for (qsizetype i = 0; i < text.size(); ++i) {
            if (!m_quote.isEmpty()) {
                i += takeQuoted(QStringView(text).mid(i), line) - 1;
            } else if (text[i] == u'#') {
                break;
            } else if (text[i] == u'"' || text[i] == u'\'') {
                m_quote = text.mid(i, 3) == QString(3, text[i]) ? text.mid(i, 3) : text.mid(i, 1);
                m_isProse = m_quote.size() == 3;
                i += m_quote.size() - 1;
                line.code += m_isProse ? u"\"\""_s : m_quote;
                line.bare += u"\"\""_s;
            } else {
                line.code += text[i];
                line.bare += text[i];
            }
        }
        if (m_quote.size() == 1) {
            m_quote.clear();
            m_content.clear();
        }
    }

    [[nodiscard]] bool isInString() const { return !m_quote.isEmpty(); }

private:
    qsizetype takeQuoted(QStringView rest, SourceLine& line)
    {
        const bool closes = rest.startsWith(m_quote);
        const qsizetype size =
            closes ? m_quote.size() : (rest[0] == u'\\' && rest.size() > 1 ? 2 : 1);
        if (!m_isProse) {
            line.code += rest.first(size);
            closes ? line.strings.append(std::exchange(m_content, {}))
                   : void(m_content += rest.first(size));
        }
        if (closes) {
            m_quote.clear();
        }
        return size;
    }

    QString m_quote;
    QString m_content;
    bool m_isProse = false;
};

void scanShell(const QString& text, SourceLine& line)
{
    static const QRegularExpression beforeComment(uR"re(\A(?:"[^"]*"|'[^']*'|\S#|[^#])*+)re"_s);
    static const QRegularExpression quoted(uR"re("[^"]*"|'[^']*')re"_s);
    line.isShell = true;
    line.code = text.size() > kMaxCodeLine ? text : beforeComment.match(text).captured();
    line.bare = QString(line.code).replace(quoted, u"\"\""_s);
    line.strings = shellWords(line.code);
}

// The sent files that a line imports or names.
QStringList filesNamedBy(const Project& project, const SourceLine& line)
{
    static const QRegularExpression import(
        uR"(^\s*(?:from\s+([\w.]+)\s+)?import\s+\(?([\w.,* ]+))"_s);
    static const QRegularExpression readable(
        uR"(\.(py|sh|ya?ml|json|toml)\z|requirements.*\.txt\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    for (const QString& word : line.strings) {
        names << word << word.section(u'=', 1);
    }
    const auto match = import.match(line.bare);
    const QString package = match.captured(1).replace(u'.', u'/');
    for (QString module : match.captured(2).split(u',', Qt::SkipEmptyParts)) {
        module = module.trimmed().section(u' ', 0, 0).replace(u'.', u'/');
        for (const QString& stem : {package, u"./%1/%2"_s.arg(package, module)}) {
            names << u"./%1.py"_s.arg(stem) << u"./%1/__init__.py"_s.arg(stem);
        }
    }
    QStringList files;
    for (const QString& name : names.filter(readable)) {
        for (const QString& base : {u"."_s, QFileInfo(line.file).path()}) {
            const QString path = relativePath(base + u'/' + name).value_or(QString());
            files += project.files.byPath.contains(path) ? QStringList{path} : QStringList();
        }
    }
    return files;
}

} // namespace

bool isCodePath(const QString& path)
{
    return isNotebookPath(path) || path.endsWith(u".py", Qt::CaseInsensitive) ||
           path.endsWith(u".sh", Qt::CaseInsensitive);
}

QStringList shellWords(const QString& line)
{
    static const QRegularExpression word(uR"re("([^"]*)"|'([^']*)'|([^\s"';|&<>()]+))re"_s);
    QStringList words;
    for (const auto& match : word.globalMatch(line)) {
        words << match.captured(match.lastCapturedIndex());
    }
    return words;
}

SourceText SourceText::ofPython(const QString& file, const QString& text, int cell)
{
    static const QRegularExpression shellCell(uR"(\A\s*%%(bash|sh|shell)\b)"_s);
    static const QRegularExpression escape(uR"(^\s*[!%][^=\s])"_s);
    const bool isShellCell = cell > 0 && text.contains(shellCell);
    SourceText source;
    PythonScanner scanner;
    bool isContinued = false;
    for (const QStringView view : qTokenize(text, u'\n')) {
        const QString row = view.toString();
        SourceLine line{file, cell, static_cast<int>(source.lines.size()) + 1};
        const bool isEscape = cell > 0 && !scanner.isInString() && row.contains(escape);
        isShellCell || isEscape || isContinued ? scanShell(row, line) : scanner.scan(row, line);
        isContinued = line.isShell && row.endsWith(u'\\');
        if (!source.add(line)) {
            break;
        }
    }
    return source;
}

SourceText SourceText::ofShell(const QString& file, const QString& text, int firstLine)
{
    SourceText source;
    for (const QStringView row : qTokenize(text, u'\n')) {
        SourceLine line{file, 0, firstLine + static_cast<int>(source.lines.size())};
        scanShell(row.toString(), line);
        if (!source.add(line)) {
            break;
        }
    }
    return source;
}

SourceText SourceText::ofFile(const Project& project, const QString& path,
                              const QList<int>& skipCells)
{
    SourceText source;
    const qint64 limit = isCodePath(path) ? kMaxNotebookBytes : kMaxSettingsBytes;
    if (project.files.byPath.value(path).size > limit) {
        source.omit({.file = path});
        return source;
    }
    const QByteArray content = contentOf(project, path, limit);
    if (!isNotebookPath(path)) {
        const QString text = decodeText(content).value_or(QString());
        return path.endsWith(u".py", Qt::CaseInsensitive) ? ofPython(path, text)
                                                          : ofShell(path, text);
    }
    const QSet<int> skipped(skipCells.begin(), skipCells.end());
    const QList<Cell> cells = readNotebook(content).value_or(QList<Cell>());
    for (int number = 1; number <= cells.size(); ++number) {
        if (cells[number - 1].isCode() && !skipped.contains(number)) {
            source.add(ofPython(path, cells[number - 1].source, number));
        }
    }
    return source;
}

SourceText SourceText::ofStage(const Project& project, const Stage& stage)
{
    SourceText source = stage.script.isEmpty() ? ofShell(project.manifest, stage.run, stage.runLine)
                                               : ofFile(project, stage.script, stage.skipCells);
    const QString arguments = stage.args.join(u' ');
    source.add(
        SourceLine{project.manifest, 0, stage.argsLine, arguments, arguments, stage.args, true});
    QSet<QString> seen{stage.script};
    for (qsizetype i = 0; i < source.lines.size(); ++i) {
        for (const QString& path : filesNamedBy(project, source.lines[i])) {
            if (!seen.contains(path)) {
                seen << path;
                source.add(ofFile(project, path));
            }
        }
    }
    return source;
}

const SourceLine* SourceText::find(const QRegularExpression& pattern) const
{
    const auto found = std::ranges::find_if(
        lines, [&](const SourceLine& it) { return it.bare.contains(pattern); });
    return found == lines.end() ? nullptr : &*found;
}

QString SourceText::statementAt(qsizetype index) const
{
    QString statement;
    qsizetype depth = 0;
    for (qsizetype i = index; i < std::min(index + kMaxStatementLines, lines.size()); ++i) {
        const SourceLine& line = lines[i];
        statement += line.code.trimmed() + u' ';
        depth += line.bare.count(u'(') - line.bare.count(u')');
        if (depth <= 0 && !line.code.endsWith(u'\\')) {
            break;
        }
    }
    return statement.trimmed();
}

bool SourceText::add(SourceLine line)
{
    const bool hasRoom = lines.size() < kMaxSourceLines;
    if (!hasRoom || line.code.size() > kMaxCodeLine) {
        omit(line.finding(Code::PartlyReviewed));
        line.code = line.code.left(kMaxCodeLine);
        line.bare = line.bare.left(kMaxCodeLine);
        qsizetype size = 0;
        for (const QString& text : std::exchange(line.strings, {})) {
            size += text.size() + 1;
            line.strings += size <= kMaxCodeLine ? QStringList{text} : QStringList();
        }
    }
    if (hasRoom) {
        lines << line;
    }
    return hasRoom;
}

void SourceText::add(const SourceText& more)
{
    for (const Message& place : more.omissions) {
        omit(place);
    }
    for (const SourceLine& line : more.lines) {
        if (!add(line)) {
            break;
        }
    }
}

void SourceText::omit(const Message& place)
{
    if (!omissions.contains(place.file)) {
        omissions[place.file] = {Code::PartlyReviewed, {}, place.file, place.line, place.cell};
    }
}

} // namespace tasuki
