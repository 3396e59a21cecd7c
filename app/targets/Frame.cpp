#include "targets/Frame.h"

#include "base/Json.h"

#include <QtEndian>

namespace tasuki {

namespace {

constexpr QByteArrayView kPlainPrefix = "@tasuki0 ";
constexpr QByteArrayView kPackedPrefix = "@tasuki1 ";
constexpr quint32 kMaxFrameBytes = 64U * 1024 * 1024;

QByteArray unpack(const QByteArray& text)
{
    const auto packed =
        QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
    if (!packed || packed.decoded.size() <= 4 ||
        qFromBigEndian<quint32>(packed.decoded.constData()) > kMaxFrameBytes) {
        return {};
    }
    return qUncompress(packed.decoded);
}

} // namespace

std::optional<Frame> decodeFrame(const QByteArray& line)
{
    const QByteArray body = line.mid(kPlainPrefix.size()).trimmed();
    Frame frame;
    if (line.startsWith(kPlainPrefix)) {
        frame.header = parseObject(body);
    } else if (line.startsWith(kPackedPrefix)) {
        const QByteArray plain = unpack(body);
        const qsizetype end = plain.indexOf('\n');
        frame = {parseObject(plain.left(end)), plain.mid(end + 1)};
    }
    return frame.type().isEmpty() ? std::nullopt : std::optional(frame);
}

} // namespace tasuki
