#pragma once

#include <QByteArrayView>

namespace tasuki {

// One escape sequence of a terminal. The index and the screen must agree on these exactly.
struct Escape {
    // 0 when the bytes end inside it.
    qsizetype size = 0;
    // The last byte of a control sequence, such as 'A' or 'm'; 0 for other kinds.
    char command = 0;
    QByteArrayView parameters;

    // `bytes` begins with ESC.
    static Escape at(QByteArrayView bytes);
    [[nodiscard]] int number(int fallback) const;
};

QByteArray withoutEscapes(QByteArrayView bytes);

// Which row is being written. Rows count from the log's first.
struct RowCursor {
    // As far as a program can move up: a very tall terminal.
    static constexpr qint64 kReach = 200;

    qint64 row = 0;
    qint64 lastRow = 0;

    void down(qint64 lines);
    void obey(const Escape& escape);
};

} // namespace tasuki
