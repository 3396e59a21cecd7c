#include "pipeline/import/PythonLines.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringTokenizer>

#include <algorithm>

namespace tasuki {
namespace {

constexpr qsizetype kLongestCondition = 200;

class PythonReader {
public:
    PythonReader(const QList<QStringView>& rows, const SourceLine& first, qsizetype index)
        : m_rows(rows), m_first(first), m_index(index)
    {
    }

    PythonLines read(qsizetype room)
    {
        const auto tree = PythonTree::parse(asPlainPython(room), m_index);
        if (!tree || m_lines.isEmpty()) {
            return {};
        }
        const QStringView text = tree->text();
        qsizetype done = 0;
        for (const PythonNode& node : tree->textAndComments()) {
            addCode(text.first(node.offset()).mid(done));
            node.is("string") ? addString(node) : void();
            done = node.offset() + node.text().size();
        }
        addCode(text.mid(done));
        for (const qsizetype row : std::as_const(m_escapes)) {
            m_lines[row].readAsShell(m_rows[row].toString());
        }
        noteConditions(tree->root());
        noteAssignments(tree->root());
        return {tree, m_lines};
    }

private:
    QString asPlainPython(qsizetype room)
    {
        QStringList rows;
        for (const QStringView row : m_rows) {
            rows << plainRow(row.toString());
            room -= rows.last().size() + 1;
            if (room < 0) {
                m_escapes.remove(m_lines.size());
                rows.removeLast();
                break;
            }
            m_lines << m_first;
            m_lines.last().number += static_cast<int>(m_lines.size()) - 1;
        }
        return rows.join(u'\n');
    }

    // Only the tree tells whether a row is in a long string, so one that may end it is left alone.
    QString plainRow(const QString& row)
    {
        static const QRegularExpression escape(
            uR"(\A(\s*+)(?:%time(?:it)? (?!-)(.*)|(?:\w+\s*=\s*)?!(?!=)|%%?[a-z]|pip install ))"_s);
        const qsizetype at = m_lines.size();
        if (m_escapes.contains(at - 1) && m_rows[at - 1].endsWith(u'\\')) {
            m_escapes << at;
            return {};
        }
        if ((row.count(u"\"\"\"") + row.count(u"'''")) % 2 != 0) {
            return row;
        }
        // The grammar reads a run of comments again from each of them.
        if (QStringView(row).trimmed().startsWith(u'#')) {
            return {};
        }
        const auto match = m_first.cell > 0 ? escape.match(row) : QRegularExpressionMatch();
        if (!match.hasMatch()) {
            return row;
        }
        if (match.hasCaptured(2)) {
            return match.captured(1) + match.captured(2).trimmed();
        }
        m_escapes << at;
        return match.captured(1) + u'_';
    }

    void addCode(QStringView text)
    {
        --m_row;
        for (const QStringView part : qTokenize(text, u'\n')) {
            m_lines[++m_row].code += part;
            m_lines[m_row].bare += part;
        }
    }

    // One in triple quotes, or of several lines, is taken for prose.
    void addString(const PythonNode& string)
    {
        const QStringView opening = string.children().value(0).text();
        const bool isLong = opening.endsWith(u"\"\"\"") || opening.endsWith(u"'''");
        const QString emptied =
            opening.left(opening.size() - (isLong ? 3 : 1)).toString() + u"\"\""_s;
        const qsizetype moreRows = string.text().count(u'\n');
        SourceLine& line = m_lines[m_row];
        line.bare += emptied;
        if (isLong || moreRows > 0) {
            line.code += emptied;
        } else {
            line.code += string.text();
            const QStringView rest = string.text().mid(opening.size());
            line.strings << rest.left(rest.size() - 1).toString();
        }
        for (const qsizetype last = m_row + moreRows; m_row < last;) {
            m_escapes.remove(++m_row);
        }
    }

    // Inner blocks come later, and so have the last word.
    void noteConditions(const PythonNode& root)
    {
        for (const PythonNode& block : root.all("block")) {
            if (block.branch().offset() != block.parent().offset()) {
                continue;
            }
            const QString condition =
                block.branch().field("condition").text().left(kLongestCondition).toString();
            for (qsizetype at = block.line(); at <= block.lastLine(); ++at) {
                SourceLine& line = m_lines[at - m_index];
                line.condition = line.isSwitchedOff() ? line.condition : condition;
            }
        }
    }

    void noteAssignments(const PythonNode& root)
    {
        static const QStringList makePaths{u"str"_s,     u"Path"_s,   u"join"_s,
                                           u"get"_s,     u"getenv"_s, u"expanduser"_s,
                                           u"resolve"_s, u"abspath"_s};
        const auto makesPath = [](const PythonNode& call) {
            return makePaths.contains(call.field("function").name().section(u'.', -1));
        };
        for (const PythonNode& it : root.all("assignment")) {
            const PythonNode value = it.field("right");
            const QString name = it.field("left").name().remove(u"self."_s);
            if (value && it.line() == it.lastLine() && it.text().size() <= kMaxCodeLine &&
                !name.contains(u'.') && std::ranges::all_of(value.all("call"), makesPath)) {
                m_lines[it.line() - m_index].assigned = name;
                m_lines[it.line() - m_index].value = value.text().toString();
            }
        }
    }

    const QList<QStringView>& m_rows;
    const SourceLine& m_first;
    qsizetype m_index;
    QList<SourceLine> m_lines;
    // The rows that are IPython's, and not Python.
    QSet<qsizetype> m_escapes;
    qsizetype m_row = 0;
};

} // namespace

PythonLines readPython(const QList<QStringView>& rows, const SourceLine& first, qsizetype index,
                       qsizetype room)
{
    return PythonReader(rows, first, index).read(room);
}

} // namespace tasuki
