#include "pipeline/HandoffRecord.h"

#include "base/EnumNames.h"
#include "base/Files.h"
#include "base/Json.h"

#include <QDir>

namespace tasuki {
namespace {

// Format 2 is for a zip that holds results, which a reader of format 1 would not put in place.
constexpr int kHandoffFormat = 2;

} // namespace

Expected<std::optional<HandoffRecord>> HandoffRecord::readFrom(const QString& folder)
{
    if (!QDir(folder).exists(path())) {
        return std::nullopt;
    }
    const QJsonObject json = parseObject(readFile(QDir(folder).filePath(path())).value_or(""));
    const int format = json[u"format"].toInt();
    const auto target = fromName<TargetKind>(json[u"target"].toString());
    if (format > kHandoffFormat) {
        return failure(Code::NewerFormat,
                       {path(), QString::number(format), QString::number(kHandoffFormat)});
    }
    if (format < 1 || !target) {
        return failure(Code::ZipDamaged, {path()});
    }
    return HandoffRecord{
        json[u"note"].toString(),
        json[u"exported_at"].toString(),
        *target,
        json[u"root"].toString(),
        json[u"continues"].toBool(),
        toTextMap(json[u"states"]),
        toTextMap(json[u"added"]),
        json[u"manifest_sha256"].toString(),
        toStrings(json[u"secrets"]),
        json[u"hours"].toDouble(),
        toStrings(json[u"folders"]),
        toStrings(json[u"left_out"]),
        fromName<ColabStore>(json[u"store"].toString()).value_or(ColabStore::Drive),
        json[u"carried_bytes"].toInteger()};
}

QByteArray HandoffRecord::toBytes() const
{
    return QJsonDocument({{u"format"_s, carriedBytes > 0 ? kHandoffFormat : 1},
                          {u"note"_s, note},
                          {u"exported_at"_s, exportedAt},
                          {u"target"_s, nameOf(target)},
                          {u"root"_s, root},
                          {u"continues"_s, continues},
                          {u"states"_s, toJson(states)},
                          {u"added"_s, toJson(added)},
                          {u"manifest_sha256"_s, manifestSha256},
                          {u"secrets"_s, toJson(secrets)},
                          {u"hours"_s, hours},
                          {u"folders"_s, toJson(folders)},
                          {u"left_out"_s, toJson(leftOut)},
                          {u"store"_s, nameOf(store)},
                          {u"carried_bytes"_s, carriedBytes}})
        .toJson();
}

} // namespace tasuki
