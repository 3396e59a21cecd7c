#pragma once

#include "logs/Escape.h"

#include <QList>
#include <QString>

namespace tasuki {

struct Style {
    // One of a terminal's 256; -1 for the default.
    qint16 colour = -1;
    bool isBold = false;

    bool operator==(const Style&) const = default;
};

struct Row {
    QString text;
    // One for each character.
    QList<Style> styles;
};

// Replays bytes as a terminal would, keeping only a range of rows.
class TerminalScreen {
public:
    static constexpr qsizetype kMaxColumns = 64LL * 1024;

    TerminalScreen(qint64 firstRow, qint64 count);

    // For when bytes were skipped. In the middle of a line the column is unknown, so text is
    // dropped until the next \r or \n.
    void jumpTo(RowCursor cursor, bool isAtLineStart);
    // `bytes` must not end inside an escape sequence or a character.
    void feed(QByteArrayView bytes);
    [[nodiscard]] const QList<Row>& rows() const { return m_rows; }

private:
    void control(char byte);
    void obey(const Escape& escape);
    void restyle(QByteArrayView parameters);
    void write(QByteArrayView bytes);
    Row* currentRow();

    qint64 m_firstRow;
    QList<Row> m_rows;
    RowCursor m_cursor;
    qsizetype m_column = 0;
    Style m_style;
};

} // namespace tasuki
