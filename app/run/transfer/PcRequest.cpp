#include "run/transfer/PcRequest.h"

#include "base/Json.h"

#include <algorithm>

namespace tasuki {

namespace {

constexpr int kPcRequestFormat = 1;
// `colab upload` fails not far above this, and the CLI holds a piece five times over.
constexpr qint64 kLargestPiece = 64LL * 1024 * 1024;

bool makesSense(const PcPart& part)
{
    return part.size >= 0 && part.size <= kLargestPiece && part.offset >= 0 &&
           part.total >= part.size && part.offset <= part.total - part.size;
}

} // namespace

qint64 PcRequest::bytes() const
{
    qint64 sum = 0;
    for (const PcPart& part : parts) {
        sum += part.size;
    }
    return sum;
}

std::optional<PcRequest> pcRequestFromJson(const QJsonObject& json)
{
    using Op = PcRequest::Op;
    static const QMap<QString, Op> ops{
        {QStringLiteral("list"), Op::List},    {QStringLiteral("write"), Op::Write},
        {QStringLiteral("join"), Op::Join},    {QStringLiteral("discard"), Op::Discard},
        {QStringLiteral("read"), Op::Read},    {QStringLiteral("copy"), Op::Copy},
        {QStringLiteral("delete"), Op::Delete}};
    const QString op = json[u"op"].toString();
    PcRequest request{ops.value(op), {}, toStrings(json[u"names"]), toTextMap(json[u"sources"])};
    for (const QJsonValue part : json[u"parts"].toArray()) {
        request.parts << PcPart{
            part[u"name"].toString(),    part[u"offset"].toInteger(-1),
            part[u"size"].toInteger(-1), part[u"total"].toInteger(-1),
            part[u"mtime"].toInteger(),  QByteArray::fromHex(part[u"hash"].toString().toLatin1())};
    }
    const bool isSound =
        json[u"format"].toInt() == kPcRequestFormat && ops.contains(op) &&
        std::ranges::all_of(request.parts, makesSense) &&
        (!request.hasPiece() || (!request.parts.isEmpty() && request.bytes() <= kLargestPiece));
    return isSound ? std::optional(request) : std::nullopt;
}

} // namespace tasuki
