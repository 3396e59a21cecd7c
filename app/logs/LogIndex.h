#pragma once

#include "logs/TerminalScreen.h"

#include <functional>
#include <optional>

class QFile;

namespace tasuki {

// Where a log's rows are. The file is the log: this holds 50 bytes for each 64 KiB of it, and a
// row is worked out when it is asked for. It is a value, so a thread can work on a copy.
class LogIndex {
public:
    LogIndex() = default;
    // From `start` on, as if the log began there.
    explicit LogIndex(QString path, qint64 start = 0);

    // Takes in what has been written since.
    void extend();
    [[nodiscard]] qint64 unreadBytes() const;
    [[nodiscard]] const QString& path() const { return m_path; }

    [[nodiscard]] qint64 rowCount() const { return m_cursor.lastRow + 1; }
    [[nodiscard]] QList<Row> rows(qint64 first, qint64 count) const;
    [[nodiscard]] qint64 rowAt(qint64 offset) const;

    struct Query {
        // In lower case. A row that matches holds one of them; most of the log is ruled out by
        // that.
        QList<QByteArray> needles;
        std::function<bool(const QString&)> matches;
        bool backwards = false;
        std::function<bool()> isWithdrawn;
    };
    // The next matching row after `row`, going round the log's end.
    [[nodiscard]] std::optional<qint64> find(const Query& query, qint64 row) const;

private:
    struct Block {
        qint64 offset = 0;
        qint64 size = 0;
        RowCursor start;
        // The rows that it writes to.
        qint64 top = 0;
        qint64 bottom = 0;
        bool isAtLineStart = true;
    };

    static QByteArray read(QFile& file, const Block& block);
    [[nodiscard]] std::optional<qint64> findIn(const Query& query, qint64 top, qint64 bottom) const;

    QString m_path;
    QList<Block> m_blocks;
    RowCursor m_cursor;
    qint64 m_end = 0;
};

} // namespace tasuki
