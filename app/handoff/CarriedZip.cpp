#include "handoff/CarriedZip.h"

#include "base/Files.h"
#include "base/Json.h"
#include "pipeline/Paths.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocale>
#include <QStorageInfo>
#include <QTemporaryDir>
#include <QTimeZone>

#include <algorithm>

namespace tasuki {
namespace {

constexpr int kCarriedFormat = 1;
constexpr qint64 kNanosInMilli = 1'000'000;

// Empty for a file that cannot be read.
QString sha256OfCarried(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool isRead = file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return isRead ? QString::fromLatin1(hash.result().toHex()) : QString();
}

QJsonObject carriedEntry(qint64 size, qint64 nanos, const QString& sha256)
{
    return {{u"size"_s, size}, {u"mtime_ns"_s, nanos}, {u"sha256"_s, sha256}};
}

struct CarriedList {
    QString root;
    QJsonObject files;

    [[nodiscard]] bool describes(const QString& name, const QString& path) const
    {
        return QFileInfo(path).size() == files[name][u"size"].toInteger(-1) &&
               sha256OfCarried(path) == files[name][u"sha256"].toString(u"?"_s);
    }
};

// It is good only if it names exactly what the zip holds, and no other pipeline's records.
Expected<CarriedList> readCarriedList(const UnpackedZip& zip)
{
    const QString listPath = kCarriedListPath.toString();
    const QJsonObject json = parseObject(readFile(zip.folder + u'/' + listPath).value_or(""));
    if (const int format = json[u"format"].toInt(); format > kCarriedFormat) {
        return failure(Code::NewerFormat,
                       {listPath, QString::number(format), QString::number(kCarriedFormat)});
    }
    const CarriedList list{json[u"root"].toString(), json[u"files"].toObject()};
    if (list.root == u"." || relativePath(list.root).value_or(u"."_s) != list.root) {
        return failure(Code::ZipDamaged, {listPath});
    }
    QJsonObject absent = list.files;
    for (const ZipEntry& entry : zip.carried) {
        if (absent.take(entry.name)[u"size"].toInteger(-1) != static_cast<qint64>(entry.size)) {
            return failure(Code::ChecksumDiffers, {entry.name});
        }
        if (!covers(list.root, entry.name) &&
            entry.name.split(u'/').contains(u".tasuki", Qt::CaseInsensitive)) {
            return failure(Code::ZipEntryOutside, {entry.name});
        }
    }
    return absent.isEmpty() ? Expected<CarriedList>(list)
                            : failure(Code::ChecksumDiffers, {absent.keys().constFirst()});
}

Expected<void> unpackCarried(const ZipReader& zip, const ZipEntry& entry, const CarriedList& list,
                             const QString& folder)
{
    QFile file(folder + u'/' + entry.name);
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
        return failure(Code::CannotWrite, {entry.name, file.errorString()});
    }
    return zip.copy(entry, file).and_then([&]() -> Expected<void> {
        const qint64 millis = list.files[entry.name][u"mtime_ns"].toInteger() / kNanosInMilli;
        if (!file.setFileTime(QDateTime::fromMSecsSinceEpoch(millis, QTimeZone::utc()),
                              QFile::FileModificationTime)) {
            return failure(Code::CannotWrite, {entry.name, file.errorString()});
        }
        file.close();
        return list.describes(entry.name, file.fileName())
                   ? Expected<void>()
                   : failure(Code::ChecksumDiffers, {entry.name});
    });
}

// Those that the store lacks. The same zip may be opened twice, but two roots are never mixed.
Expected<QList<ZipEntry>> stillToPlace(const UnpackedZip& zip, const CarriedList& list,
                                       const QString& store)
{
    const QString root = store + u'/' + list.root;
    const bool hasRoot = QFileInfo(root).isFile() || !filesUnder(root).isEmpty();
    QList<ZipEntry> entries;
    for (const ZipEntry& entry : zip.carried) {
        const QString path = store + u'/' + entry.name;
        const bool isInRoot = covers(list.root, entry.name);
        if (!(isInRoot ? hasRoot : QFileInfo::exists(path))) {
            entries << entry;
        } else if (!list.describes(entry.name, path)) {
            return failure(Code::CarriedOverWork,
                           {QDir::toNativeSeparators(isInRoot ? root : path)});
        }
    }
    return entries;
}

Expected<void> requireRoomFor(const QList<ZipEntry>& entries, const QString& store)
{
    qint64 needed = 0;
    for (const ZipEntry& entry : entries) {
        needed += static_cast<qint64>(entry.size);
    }
    const qint64 room = QStorageInfo(store).bytesAvailable();
    if (room >= 0 && needed > room) {
        return failure(Code::NoRoomForCarried,
                       {QLocale().formattedDataSize(needed, 1), QDir::toNativeSeparators(store),
                        QLocale().formattedDataSize(room, 1)});
    }
    return {};
}

// The root goes last, since its markers vouch for the rest.
Expected<void> moveCarried(const QList<ZipEntry>& entries, const QString& root, const QString& from,
                           const QString& store)
{
    QStringList names;
    for (const ZipEntry& entry : entries) {
        names += covers(root, entry.name) ? QStringList() : QStringList{entry.name};
    }
    if (names.size() < entries.size()) {
        names << root;
        if (filesUnder(store + u'/' + root).isEmpty()) {
            QDir(store + u'/' + root).removeRecursively();
        }
    }
    for (const QString& name : std::as_const(names)) {
        const QString place = store + u'/' + name;
        QDir().mkpath(QFileInfo(place).path());
        if (QFile moved(from + u'/' + name); !moved.rename(place)) {
            return failure(Code::CannotWrite,
                           {QDir::toNativeSeparators(place), moved.errorString()});
        }
    }
    return {};
}

bool carriesNothing(const UnpackedZip& zip)
{
    return zip.carried.isEmpty() && !QDir(zip.folder).exists(kCarriedListPath.toString());
}

} // namespace

Expected<QByteArray> addCarried(ZipWriter& zip, const CarriedFiles& carried)
{
    const StoredFiles& store = carried.store;
    QJsonObject files;
    for (const QString& name : carried.names) {
        const QFileInfo file(store.pathOf(name));
        // The index's checksum is the VM's, so the export's own check finds damage on this PC.
        const QJsonObject known = store.indexed(name);
        const QString sha256 = known[u"sha256"].toString().isEmpty()
                                   ? sha256OfCarried(file.filePath())
                                   : known[u"sha256"].toString();
        if (sha256.isEmpty()) {
            return failure(Code::MissingFile, {QDir::toNativeSeparators(file.filePath())});
        }
        const qint64 nanos = file.lastModified().toMSecsSinceEpoch() * kNanosInMilli;
        const QString spelling = store.spellingOf(name);
        files[spelling] = carriedEntry(file.size(), known[u"mtime_ns"].toInteger(nanos), sha256);
        zip.addUncompressed(kCarriedFolder.toString() + spelling, file.filePath());
    }
    const QByteArray index = compact(carried.index);
    const QString indexSpelling = store.spellingOf(store.indexName());
    files[indexSpelling] = carriedEntry(
        index.size(), QDateTime::currentMSecsSinceEpoch() * kNanosInMilli, sha256Of(index));
    zip.addData(kCarriedFolder.toString() + indexSpelling, index);
    return compact({{u"format"_s, kCarriedFormat},
                    {u"root"_s, store.spellingOf(store.root())},
                    {u"files"_s, files}});
}

QList<Message> checkCarried(const UnpackedZip& zip, const FileCheck& check)
{
    if (carriesNothing(zip)) {
        return {};
    }
    const auto list = readCarriedList(zip);
    if (!list) {
        return {list.error()};
    }
    const ZipReader reader(zip.path);
    const QString folder = zip.folder + u'/' + kCarriedFolder.toString();
    QList<Message> problems;
    for (const ZipEntry& entry : zip.carried) {
        const auto unpacked = unpackCarried(reader, entry, *list, folder);
        if (const auto problem = unpacked ? check(folder, entry.name) : unpacked.error()) {
            problems << *problem;
        }
        QFile::remove(folder + entry.name);
    }
    return problems;
}

Expected<void> placeCarried(const UnpackedZip& zip, const QString& store)
{
    if (carriesNothing(zip)) {
        return {};
    }
    const auto list = readCarriedList(zip);
    const auto entries =
        list.and_then([&](const auto& it) { return stillToPlace(zip, it, store); });
    if (!entries) {
        return tl::unexpected(entries.error());
    }
    QDir().mkpath(store);
    const QTemporaryDir aside(store + u"/.tasuki-XXXXXX"_s);
    if (!aside.isValid()) {
        return failure(Code::CannotWrite, {QDir::toNativeSeparators(store), aside.errorString()});
    }
    const ZipReader reader(zip.path);
    Expected<void> done = requireRoomFor(*entries, store);
    for (auto entry = entries->begin(); done && entry != entries->end(); ++entry) {
        done = unpackCarried(reader, *entry, *list, aside.path());
    }
    return done.and_then([&] { return moveCarried(*entries, list->root, aside.path(), store); });
}

} // namespace tasuki
