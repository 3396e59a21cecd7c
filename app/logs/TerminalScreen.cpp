#include "logs/TerminalScreen.h"

#include <algorithm>

namespace tasuki {
namespace {

constexpr qsizetype kUnknownColumn = TerminalScreen::kMaxColumns + 1;
constexpr qsizetype kTabWidth = 8;

Style withAttribute(Style style, int value)
{
    if ((value >= 30 && value <= 37) || (value >= 90 && value <= 97)) {
        style.colour = static_cast<qint16>(value >= 90 ? value - 82 : value - 30);
    } else if (value == 0 || value == 39) {
        style.colour = -1;
    }
    style.isBold = value == 1 || (style.isBold && value != 0 && value != 22);
    return style;
}

// The nearest in the 6 x 6 x 6 cube.
qint16 fromTrueColour(const QList<QByteArray>& values)
{
    int index = 0;
    for (qsizetype i = 0; i < 3; ++i) {
        index = (index * 6) + std::clamp((values.value(i).toInt() + 25) / 51, 0, 5);
    }
    return static_cast<qint16>(16 + index);
}

} // namespace

TerminalScreen::TerminalScreen(qint64 firstRow, qint64 count) : m_firstRow(firstRow), m_rows(count)
{
}

void TerminalScreen::jumpTo(RowCursor cursor, bool isAtLineStart)
{
    m_cursor = cursor;
    m_column = isAtLineStart ? 0 : kUnknownColumn;
    m_style = {};
}

void TerminalScreen::feed(QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        qsizetype size = 1;
        if (bytes[0] == '\x1b') {
            const Escape escape = Escape::at(bytes);
            obey(escape);
            size = escape.size > 0 ? escape.size : bytes.size();
        } else if (static_cast<uchar>(bytes[0]) < ' ') {
            control(bytes[0]);
        } else {
            size = std::ranges::find_if(bytes,
                                        [](char byte) { return static_cast<uchar>(byte) < ' '; }) -
                   bytes.begin();
            write(bytes.first(size));
        }
        bytes = bytes.sliced(size);
    }
}

void TerminalScreen::control(char byte)
{
    if (byte == '\n' || byte == '\r') {
        m_cursor.down(byte == '\n' ? 1 : 0);
        m_column = 0;
    } else if (byte == '\b' && m_column > 0 && m_column < kUnknownColumn) {
        --m_column;
    } else if (byte == '\t') {
        write(QByteArray(kTabWidth - (m_column % kTabWidth), ' '));
    }
}

void TerminalScreen::obey(const Escape& escape)
{
    m_cursor.obey(escape);
    Row* row = currentRow();
    if (escape.command == 'm') {
        restyle(escape.parameters);
    } else if (escape.command == 'E' || escape.command == 'F' || escape.command == 'G') {
        m_column =
            escape.command == 'G' ? std::clamp<qsizetype>(escape.number(1) - 1, 0, kMaxColumns) : 0;
    } else if ((escape.command == 'C' || escape.command == 'D') && m_column < kUnknownColumn) {
        m_column = std::clamp<qsizetype>(
            m_column + (escape.command == 'C' ? escape.number(1) : -escape.number(1)), 0,
            kMaxColumns);
    } else if ((escape.command == 'K' || escape.command == 'J') && row != nullptr) {
        row->text.truncate(escape.number(0) == 0 ? m_column : 0);
        row->styles.resize(row->text.size());
    }
}

void TerminalScreen::restyle(QByteArrayView parameters)
{
    const QList<QByteArray> values = parameters.toByteArray().split(';');
    for (qsizetype i = 0; i < values.size(); ++i) {
        const int value = values[i].toInt();
        if (value == 38 || value == 48) {
            const bool isTrueColour = values.value(i + 1) == "2";
            const auto colour = isTrueColour
                                    ? fromTrueColour(values.mid(i + 2))
                                    : static_cast<qint16>(values.value(i + 2).toInt() & 0xFF);
            m_style.colour = value == 38 ? colour : m_style.colour;
            i += isTrueColour ? 4 : 2;
        } else {
            m_style = withAttribute(m_style, value);
        }
    }
}

void TerminalScreen::write(QByteArrayView bytes)
{
    Row* row = currentRow();
    if (m_column >= kUnknownColumn ||
        (row == nullptr && m_cursor.row > m_firstRow + m_rows.size() + RowCursor::kReach)) {
        return;
    }
    QString text = QString::fromUtf8(bytes);
    if (m_column + text.size() > kMaxColumns) {
        text = text.left(kMaxColumns - m_column) + u'…';
    }
    if (row != nullptr) {
        row->text.resize(std::max(row->text.size(), m_column + text.size()), u' ');
        row->text.replace(m_column, text.size(), text);
        row->styles.resize(row->text.size());
        std::fill_n(row->styles.begin() + m_column, text.size(), m_style);
    }
    m_column += text.size();
}

Row* TerminalScreen::currentRow()
{
    const qint64 index = m_cursor.row - m_firstRow;
    return index >= 0 && index < m_rows.size() ? &m_rows[index] : nullptr;
}

} // namespace tasuki
