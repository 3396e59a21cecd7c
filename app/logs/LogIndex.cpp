#include "logs/LogIndex.h"

#include <QFile>
#include <QFileInfo>

#include <cstring>

#include <bit>

namespace tasuki {
namespace {

constexpr qint64 kBlockBytes = 64LL * 1024;

// Eight bytes at a time: this loop is nearly all that opening a log costs.
qint64 countNewlines(QByteArrayView bytes)
{
    constexpr quint64 kOnes = 0x0101010101010101;
    constexpr qsizetype kBatch = 8LL * 31; // So that the sum of the eight counters fits in one.
    qint64 count = 0;
    const char* at = bytes.data();
    for (const char* end = at + (bytes.size() / kBatch * kBatch); at != end;) {
        quint64 counters = 0;
        for (const char* stop = at + kBatch; at != stop; at += 8) {
            quint64 word = 0;
            std::memcpy(&word, at, 8);
            word ^= kOnes * '\n';
            counters += (~(((word & (kOnes * 0x7F)) + (kOnes * 0x7F)) | word) >> 7U) & kOnes;
        }
        count += static_cast<qint64>((counters * kOnes) >> 56U);
    }
    return count + std::count(at, bytes.end(), '\n');
}

// Moves the cursor through the bytes, and returns the highest row that it visits.
qint64 travel(RowCursor& cursor, QByteArrayView bytes)
{
    qint64 top = cursor.row;
    for (qsizetype at = bytes.indexOf('\x1b'); at >= 0; at = bytes.indexOf('\x1b')) {
        cursor.down(countNewlines(bytes.first(at)));
        const Escape escape = Escape::at(bytes.sliced(at));
        cursor.obey(escape);
        top = std::min(top, cursor.row);
        bytes = bytes.sliced(escape.size > 0 ? at + escape.size : bytes.size());
    }
    cursor.down(countNewlines(bytes));
    return top;
}

// After a line or a redraw if there is one; else not inside a character or an escape sequence.
qsizetype cleanEnd(QByteArrayView bytes, bool isFull)
{
    for (qsizetype end = isFull ? bytes.size() : 0; end > 0; --end) {
        if (bytes[end - 1] == '\n' || bytes[end - 1] == '\r') {
            return end;
        }
    }
    if (const qsizetype at = bytes.lastIndexOf('\x1b');
        at >= 0 && Escape::at(bytes.sliced(at)).size == 0) {
        return at;
    }
    for (qsizetype back = 1; back <= std::min<qsizetype>(3, bytes.size()); ++back) {
        const int needed = std::countl_one(static_cast<uchar>(bytes[bytes.size() - back]));
        if (needed != 1) {
            return needed > back && needed <= 4 ? bytes.size() - back : bytes.size();
        }
    }
    return bytes.size();
}

} // namespace

LogIndex::LogIndex(QString path, qint64 start)
    : m_path(std::move(path)), m_blocks{{start}}, m_end(start)
{
}

void LogIndex::extend()
{
    QFile file(m_path);
    if (m_blocks.isEmpty() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return;
    }
    QByteArray buffer(kBlockBytes, Qt::Uninitialized);
    // The last block is unfinished, and so is read again.
    for (bool isFull = true; isFull;) {
        Block& block = m_blocks.last();
        const qint64 size = file.seek(block.offset)
                                ? std::max<qint64>(0, file.read(buffer.data(), kBlockBytes))
                                : 0;
        isFull = size == kBlockBytes;
        block.size = cleanEnd(QByteArrayView(buffer).first(size), isFull);
        m_cursor = block.start;
        block.top = travel(m_cursor, QByteArrayView(buffer).first(block.size));
        block.bottom = m_cursor.lastRow;
        m_end = block.offset + size;
        if (isFull) {
            const char last = buffer[block.size - 1];
            m_blocks << Block{block.offset + block.size,   0, m_cursor, 0, 0,
                              last == '\n' || last == '\r'};
        }
    }
}

qint64 LogIndex::unreadBytes() const
{
    return m_path.isEmpty() ? 0 : QFileInfo(m_path).size() - m_end;
}

QList<Row> LogIndex::rows(qint64 first, qint64 count) const
{
    const qint64 end = std::min(first + count, rowCount());
    // A bar may be redrawn for megabytes. Of the blocks that write to the same rows, the first
    // two hold a long line's beginning, and the last two the final redraw.
    QList<qsizetype> needed;
    const auto from =
        std::ranges::lower_bound(m_blocks, first, {}, &Block::bottom) - m_blocks.begin();
    for (qsizetype i = from;
         i < m_blocks.size() && m_blocks[i].start.lastRow - RowCursor::kReach < end; ++i) {
        const auto isAlike = [&](qsizetype other) {
            return other >= 0 && other < m_blocks.size() &&
                   m_blocks[other].top == m_blocks[i].top &&
                   m_blocks[other].bottom == m_blocks[i].bottom;
        };
        if (m_blocks[i].top < end &&
            !std::ranges::all_of(QList{i - 2, i - 1, i + 1, i + 2}, isAlike)) {
            needed << i;
        }
    }
    TerminalScreen screen(first, std::max<qint64>(0, end - first));
    QFile file(m_path);
    qsizetype next = -1;
    for (const qsizetype i : std::as_const(needed)) {
        if (std::exchange(next, i + 1) != i) {
            screen.jumpTo(m_blocks[i].start, m_blocks[i].isAtLineStart);
        }
        screen.feed(read(file, m_blocks[i]));
    }
    return screen.rows();
}

qint64 LogIndex::rowAt(qint64 offset) const
{
    const auto after = std::ranges::upper_bound(m_blocks, offset, {}, &Block::offset);
    if (after == m_blocks.begin()) {
        return 0;
    }
    Block block = *std::prev(after);
    QFile file(m_path);
    travel(block.start, read(file, block).left(offset - block.offset));
    return block.start.row;
}

std::optional<qint64> LogIndex::find(const Query& query, qint64 row) const
{
    const auto before = [&] { return findIn(query, 0, query.backwards ? row - 1 : row); };
    const auto after = [&] {
        return findIn(query, query.backwards ? row : row + 1, rowCount() - 1);
    };
    const auto ahead = query.backwards ? before() : after();
    return ahead ? ahead : (query.backwards ? after() : before());
}

std::optional<qint64> LogIndex::findIn(const Query& query, qint64 top, qint64 bottom) const
{
    QFile file(m_path);
    for (qsizetype step = 0; step < m_blocks.size() && top <= bottom && !query.isWithdrawn();
         ++step) {
        const Block& block = m_blocks[query.backwards ? m_blocks.size() - 1 - step : step];
        const qint64 first = std::max(top, block.top);
        const qint64 count = std::min(bottom, block.bottom) - first + 1;
        const QByteArray plain =
            count > 0 ? withoutEscapes(read(file, block)).toLower() : QByteArray();
        if (std::ranges::none_of(query.needles, [&](const QByteArray& needle) {
                return count > 0 && plain.contains(needle);
            })) {
            continue;
        }
        const QList<Row> shown = rows(first, count);
        for (qint64 i = 0; i < shown.size(); ++i) {
            if (const qint64 at = query.backwards ? shown.size() - 1 - i : i;
                query.matches(shown[at].text)) {
                return first + at;
            }
        }
    }
    return std::nullopt;
}

QByteArray LogIndex::read(QFile& file, const Block& block)
{
    const bool isReady =
        (file.isOpen() || file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) &&
        file.seek(block.offset);
    return isReady ? file.read(block.size) : QByteArray();
}

} // namespace tasuki
