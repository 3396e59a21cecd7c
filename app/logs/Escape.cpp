#include "logs/Escape.h"

#include <QByteArray>

#include <algorithm>

namespace tasuki {
namespace {

// A stray ESC must not swallow the log.
constexpr qsizetype kLongestEscape = 2048;

} // namespace

Escape Escape::at(QByteArrayView bytes)
{
    if (bytes.size() < 2) {
        return {};
    }
    const bool isControl = bytes[1] == '[';
    if (!isControl && bytes[1] != ']') {
        return {bytes[1] < ' ' ? 1
                               : (bytes[1] == '(' && bytes.size() > 2 && bytes[2] > ' ' ? 3 : 2)};
    }
    for (qsizetype i = 2; i < bytes.size(); ++i) {
        const auto byte = static_cast<uchar>(bytes[i]);
        if (byte < ' ' || i >= kLongestEscape) {
            return {byte == '\a' ? i + 1 : i};
        }
        if (isControl && byte >= '@') {
            return {i + 1, bytes[i], bytes.sliced(2, i - 2)};
        }
    }
    return {};
}

int Escape::number(int fallback) const
{
    return parameters.isEmpty() ? fallback : std::max(0, parameters.toInt());
}

QByteArray withoutEscapes(QByteArrayView bytes)
{
    QByteArray plain;
    for (qsizetype at = bytes.indexOf('\x1b'); at >= 0; at = bytes.indexOf('\x1b')) {
        plain += bytes.first(at);
        const qsizetype size = Escape::at(bytes.sliced(at)).size;
        bytes = bytes.sliced(size > 0 ? at + size : bytes.size());
    }
    return plain += bytes;
}

void RowCursor::down(qint64 lines)
{
    row += lines;
    lastRow = std::max(lastRow, row);
}

void RowCursor::obey(const Escape& escape)
{
    if (escape.command == 'A' || escape.command == 'F') {
        row = std::max({row - std::max(1, escape.number(1)), lastRow - kReach, qint64{0}});
    } else if (escape.command == 'B' || escape.command == 'E') {
        row = std::min(row + std::max(1, escape.number(1)), lastRow);
    }
}

} // namespace tasuki
