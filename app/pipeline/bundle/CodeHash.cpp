#include "pipeline/bundle/CodeHash.h"

#include "base/Files.h"
#include "pipeline/import/Notebook.h"

#include <QRegularExpression>

namespace tasuki {

namespace {

QStringView withoutTrailingSpace(QStringView line)
{
    while (line.endsWith(u' ') || line.endsWith(u'\t')) {
        line.chop(1);
    }
    return line;
}

class PythonComments {
public:
    [[nodiscard]] bool isInString() const { return !m_quote.isEmpty(); }

    // The line up to its comment.
    QStringView codeOf(QStringView line)
    {
        for (qsizetype i = 0; i < line.size(); ++i) {
            if (isInString()) {
                i += skipQuoted(line.mid(i));
            } else if (line[i] == u'#' && !m_isLost) {
                return line.first(i);
            } else if (line[i] == u'"' || line[i] == u'\'') {
                const QString triple(3, line[i]);
                m_quote = line.mid(i).startsWith(triple) ? triple : triple.left(1);
                m_isTemplate = line.first(i).right(2).contains(u'f', Qt::CaseInsensitive);
                m_braces = 0;
                i += m_quote.size() - 1;
            }
        }
        return line;
    }

private:
    // Returns how many characters it took beyond the first.
    qsizetype skipQuoted(QStringView rest)
    {
        if (rest.startsWith(m_quote)) {
            // Since Python 3.12, that may be a string inside the braces of an f-string.
            m_isLost = m_isLost || (m_isTemplate && m_braces > 0);
            return std::exchange(m_quote, {}).size() - 1;
        }
        m_braces += (rest[0] == u'{' ? 1 : 0) - (rest[0] == u'}' ? 1 : 0);
        return rest[0] == u'\\' ? 1 : 0;
    }

    QString m_quote;
    bool m_isTemplate = false;
    bool m_isLost = false;
    int m_braces = 0;
};

QString pythonWithoutComments(const QString& text, bool isCell)
{
    static const QRegularExpression cellMagic(uR"(\A\s*+%%(?!capture|time))"_s);
    static const QRegularExpression escape(uR"(\A\s*+(\w++\s*+=\s*+)?[!%])"_s);
    if (isCell && text.contains(cellMagic)) {
        return text;
    }
    PythonComments comments;
    QString code;
    bool isEscape = false;
    for (const QString& line : text.split(u'\n')) {
        const bool wasInString = comments.isInString();
        isEscape = (isEscape && code.endsWith(u"\\\n")) ||
                   (isCell && !wasInString && line.contains(escape));
        QStringView kept = isEscape ? QStringView(line) : comments.codeOf(line);
        kept = comments.isInString() || isEscape ? kept : withoutTrailingSpace(kept);
        if (!kept.isEmpty() || wasInString || code.endsWith(u"\\\n")) {
            code.append(kept).append(u'\n');
        }
    }
    return code;
}

// Where its comment begins, or its size. `quote` is the one that is open, across lines.
qsizetype shellCommentIn(QStringView line, QChar& quote)
{
    for (qsizetype i = 0; i < line.size(); ++i) {
        if (line[i] == u'\\' && quote != u'\'') {
            ++i;
        } else if (!quote.isNull()) {
            quote = line[i] == quote ? QChar() : quote;
        } else if (line[i] == u'"' || line[i] == u'\'') {
            quote = line[i];
        } else if (line[i] == u'#' && (i == 0 || line[i - 1] == u' ' || line[i - 1] == u'\t')) {
            return i;
        }
    }
    return line.size();
}

} // namespace

bool hasComments(const QString& path)
{
    static const QRegularExpression kinds(
        uR"((\.(py|sh|ipynb|ya?ml|toml)|(\A|/)requirements[^/]*\.txt)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(kinds);
}

QString shellWithoutComments(const QString& text)
{
    // Text follows a here-document's mark, YAML's block marks and TOML's triple quotes.
    static const QRegularExpression opensText(uR"(<<|[:-] +[|>][-+\d]*\z|"""|''')"_s);
    // Quotes nest inside these.
    static const QRegularExpression substitution(uR"(\$[({]|`)"_s);
    QString code;
    QChar quote;
    bool isText = false;
    for (const QString& line : text.split(u'\n')) {
        const bool isBound = isText || !quote.isNull() || code.endsWith(u"\\\n");
        QStringView kept = QStringView(line).first(shellCommentIn(line, quote));
        if (isBound || !quote.isNull() || kept.toString().contains(substitution) ||
            (code.isEmpty() && line.startsWith(u"#!")) || kept.trimmed().endsWith(u'\\')) {
            kept = line;
        } else {
            kept = withoutTrailingSpace(kept);
        }
        isText = isText || kept.toString().contains(opensText);
        if (!kept.isEmpty() || isBound) {
            code.append(kept).append(u'\n');
        }
    }
    return code;
}

QStringList codeHashesOf(const QString& path, const QByteArray& content)
{
    if (!isNotebookPath(path)) {
        // Latin-1 keeps every byte, and all that is looked for here is ASCII.
        const QString text = QString::fromLatin1(content);
        const bool isPython = path.endsWith(u".py", Qt::CaseInsensitive);
        return {shortHash(
            (isPython ? pythonWithoutComments(text, false) : shellWithoutComments(text)).toUtf8())};
    }
    QStringList hashes;
    for (const Cell& cell : readNotebook(content).value_or(QList<Cell>())) {
        const QString code = cell.isCode() ? pythonWithoutComments(cell.source, true) : QString();
        hashes << (code.isEmpty() ? QString() : shortHash(code.toUtf8()));
    }
    return hashes;
}

} // namespace tasuki
