#include "run/transfer/PcFolder.h"

#include "base/Durable.h"
#include "base/Files.h"
#include "run/transfer/PcPaths.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStorageInfo>
#include <QtEndian>

#include <algorithm>

namespace tasuki {

namespace {

constexpr auto kPieceHash = QCryptographicHash::Blake2b_256;
constexpr qint64 kCopyBlock = 1024LL * 1024;
// Left for the journal and the logs, which are on the same disk as a rule.
constexpr qint64 kKeptRoom = 64LL * 1024 * 1024;
// A piece from the VM begins with a byte that makes Jupyter send it as base64.
constexpr qint64 kPieceHeader = 1;
constexpr int kDraftDays = 7;

// False if the file ends early, or `take` fails.
template <typename Take>
bool readStretch(QFile& file, qint64 offset, qint64 size, const Take& take)
{
    if (!file.seek(offset)) {
        return false;
    }
    while (size > 0) {
        const QByteArray block = file.read(std::min(size, kCopyBlock));
        if (block.isEmpty() || !take(block)) {
            return false;
        }
        size -= block.size();
    }
    return true;
}

bool hasPartAt(const QString& path, qint64 offset, const PcPart& part)
{
    QFile file(path);
    QCryptographicHash hash(kPieceHash);
    const auto add = [&](const QByteArray& block) {
        hash.addData(block);
        return true;
    };
    return file.open(QIODevice::ReadOnly) && readStretch(file, offset, part.size, add) &&
           hash.result() == part.hash;
}

// As after an app that died before it could answer.
bool isInPlace(const PcPart& part, const QString& path)
{
    const QFileInfo info(path);
    return info.isFile() && info.size() == part.total &&
           info.lastModified().toMSecsSinceEpoch() == part.mtime &&
           hasPartAt(path, part.offset, part);
}

bool coverWholeFile(const QList<PcPart>& parts)
{
    qint64 end = 0;
    for (const PcPart& part : parts) {
        if (part.offset != end || part.total != parts.first().total) {
            return false;
        }
        end += part.size;
    }
    return end == parts.first().total;
}

// On the VM a file has become a folder, or the reverse, and the mirror deletes last.
void moveOutOfTheWay(const QString& path)
{
    QDir().rename(path, path + u".replaced-"_s + randomId());
}

void removeReceiptsOver(const PcPart& part, const QDir& folder)
{
    for (const QString& name : folder.entryList({u"*-*"_s}, QDir::Files, QDir::NoSort)) {
        const qint64 offset = name.section(u'-', 0, 0).toLongLong();
        const qint64 size = name.section(u'-', 1, 1).toLongLong();
        if (offset < part.offset + part.size && part.offset < offset + size) {
            QFile::remove(folder.filePath(name));
        }
    }
}

qint64 freeBytesAt(const QString& folder)
{
    const QStorageInfo disk(folder);
    return disk.isReady() ? disk.bytesAvailable() : -1;
}

} // namespace

PcFolder::PcFolder(QString folder, QString run, const QString& machine)
    : m_folder(std::move(folder)), m_run(std::move(run)),
      m_drafts(m_folder + u'/' + kDraftsName.toString() + u'/' + m_run + u'-' +
               shortHash(machine.toUtf8()))
{
}

Expected<QJsonObject> PcFolder::perform(const PcRequest& request) const
{
    Expected<void> done;
    switch (request.op) {
    case PcRequest::Op::List:
        return list();
    case PcRequest::Op::Join:
        done = join(request.parts);
        break;
    case PcRequest::Op::Copy:
        done = copy(request.sources);
        break;
    case PcRequest::Op::Delete:
        done = remove(request.names);
        break;
    case PcRequest::Op::Discard:
        for (const QString& name : request.names) {
            QDir(draftFolder(name)).removeRecursively();
        }
        break;
    case PcRequest::Op::Write:
    case PcRequest::Op::Read:
        break;
    }
    return done.map([] { return QJsonObject(); });
}

Expected<bool> PcFolder::needs(const QList<PcPart>& parts) const
{
    PcPaths paths(m_folder);
    bool isNeeded = false;
    qint64 bytes = 0;
    for (const PcPart& part : parts) {
        const auto path = paths.find(part.name);
        if (!path) {
            return tl::unexpected(path.error());
        }
        isNeeded = isNeeded || !(part.isWhole() ? isInPlace(part, *path) : isDrafted(part));
        // Once as the piece and once as the file, which is refused before it has filled the disk.
        bytes += part.size + part.total - std::min(part.total, QFileInfo(draft(part.name)).size());
    }
    return isNeeded ? requireRoom(bytes).map([] { return true; }) : Expected<bool>(false);
}

Expected<void> PcFolder::write(const QList<PcPart>& parts, const QString& piece) const
{
    PcPaths paths(m_folder);
    qint64 at = kPieceHeader;
    for (const PcPart& part : parts) {
        if (!hasPartAt(piece, at, part)) {
            return failure(Code::PcPieceDamaged, {shownName(part.name)});
        }
        auto done = writeDraft(part, piece, at);
        at += part.size;
        if (done && part.isWhole()) {
            done = place(part, paths);
        } else if (QFile note(receipt(part)); done && !note.open(QIODevice::WriteOnly)) {
            done = cannotWrite(part.name, note.errorString());
        }
        if (!done) {
            return done;
        }
    }
    return {};
}

// The parts, the last file's time, and a hash of both.
Expected<void> PcFolder::read(const QList<PcPart>& parts, const QString& piece) const
{
    PcPaths paths(m_folder);
    QFile target(piece);
    QCryptographicHash hash(kPieceHash);
    const auto add = [&](const QByteArray& block) {
        hash.addData(block);
        return target.write(block) == block.size();
    };
    const auto unwritten = [&] {
        const qint64 left = freeBytesAt(QFileInfo(piece).path());
        const QString shown = QDir::toNativeSeparators(QFileInfo(piece).path());
        if (left >= 0 && left < kKeptRoom) {
            return failure(Code::PcDiskFull, {shown});
        }
        return failure(Code::PcCannotWrite, {shown, target.errorString()});
    };
    if (!target.open(QIODevice::WriteOnly)) {
        return unwritten();
    }
    QByteArray time(sizeof(qint64), 0);
    for (const PcPart& part : parts) {
        const auto path = paths.find(part.name);
        if (!path) {
            return tl::unexpected(path.error());
        }
        if (const QFileInfo info(*path); !info.isFile() || info.size() != part.total) {
            return failure(Code::PcFileChanged, {shownName(part.name)});
        }
        QFile source(*path);
        if (!source.open(QIODevice::ReadOnly) ||
            !readStretch(source, part.offset, part.size, add)) {
            if (target.error() != QFile::NoError) {
                return unwritten();
            }
            return failure(Code::PcCannotRead,
                           {QDir::toNativeSeparators(*path), source.errorString()});
        }
        qToBigEndian(source.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch(), time.data());
    }
    if (!add(time) || target.write(hash.result()) < 0 || !target.flush()) {
        return unwritten();
    }
    return {};
}

void PcFolder::removeOldDrafts() const
{
    const QString all = QFileInfo(m_drafts).path();
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-kDraftDays);
    for (const QFileInfo& entry :
         QDir(all).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        const bool isOurs = entry.fileName().startsWith(m_run + u'-');
        if (entry.fileName() != QFileInfo(m_drafts).fileName() &&
            (isOurs || entry.lastModified() < oldest)) {
            QDir(entry.filePath()).removeRecursively();
        }
    }
    QDir().rmdir(all);
}

qint64 PcFolder::room() const
{
    const qint64 bytes = freeBytesAt(m_folder);
    return bytes < 0 ? bytes : std::max<qint64>(0, bytes - kKeptRoom);
}

Expected<QJsonObject> PcFolder::list() const
{
    if (!QDir().mkpath(m_folder)) {
        return cannotWrite({}, qt_error_string(-1));
    }
    return PcPaths(m_folder).list().map(
        [](const QJsonObject& files) { return QJsonObject{{u"files"_s, files}}; });
}

Expected<void> PcFolder::join(const QList<PcPart>& parts) const
{
    QMap<QString, QList<PcPart>> files;
    for (const PcPart& part : parts) {
        files[part.name] << part;
    }
    PcPaths paths(m_folder);
    for (const QList<PcPart>& ofFile : std::as_const(files)) {
        const PcPart& file = ofFile.first();
        const auto path = paths.find(file.name);
        if (!path) {
            return tl::unexpected(path.error());
        }
        const auto isHere = [&](const PcPart& part) { return isDrafted(part); };
        const auto isThere = [&](const PcPart& part) { return isInPlace(part, *path); };
        if (coverWholeFile(ofFile) && std::ranges::all_of(ofFile, isHere)) {
            if (auto placed = place(file, paths); !placed) {
                return placed;
            }
        } else if (!coverWholeFile(ofFile) || !std::ranges::all_of(ofFile, isThere)) {
            return failure(Code::PcTransferCut);
        }
    }
    return {};
}

// All are drafted first, since one's new name may be another's source.
Expected<void> PcFolder::copy(const QMap<QString, QString>& sources) const
{
    PcPaths paths(m_folder);
    QList<PcPart> files;
    Expected<void> done;
    for (auto it = sources.begin(); done && it != sources.end(); ++it) {
        done = paths.find(it.value()).and_then([&](const QString& path) -> Expected<void> {
            const QFileInfo info(path);
            if (!info.isFile()) {
                return failure(Code::PcFileChanged, {shownName(it.value())});
            }
            files << PcPart{it.key(), 0, info.size(), info.size(),
                            info.lastModified().toMSecsSinceEpoch()};
            return requireRoom(info.size()).and_then([&] {
                return writeDraft(files.last(), path, 0);
            });
        });
    }
    for (const PcPart& file : std::as_const(files)) {
        done = done.and_then([&] { return place(file, paths); });
        QDir(draftFolder(file.name)).removeRecursively();
    }
    return done;
}

Expected<void> PcFolder::remove(const QStringList& names) const
{
    PcPaths paths(m_folder);
    for (const QString& name : names) {
        const auto path = paths.find(name);
        if (!path) {
            return tl::unexpected(path.error());
        }
        if (QFile file(*path); QFileInfo(*path).isFile() && !file.remove()) {
            return failure(Code::PcCannotWrite,
                           {QDir::toNativeSeparators(*path), file.errorString()});
        }
        QString folder = QFileInfo(*path).path();
        while (folder.size() > m_folder.size() && QDir().rmdir(folder)) {
            folder = QFileInfo(folder).path();
        }
    }
    return {};
}

QString PcFolder::draftFolder(const QString& name) const
{
    return m_drafts + u'/' + shortHash(name.toUtf8());
}

QString PcFolder::draft(const QString& name) const
{
    return draftFolder(name) + u"/content"_s;
}

QString PcFolder::receipt(const PcPart& part) const
{
    return draftFolder(part.name) +
           u"/%1-%2-%3"_s.arg(QString::number(part.offset), QString::number(part.size),
                              QString::fromLatin1(part.hash.left(16).toHex()));
}

bool PcFolder::isDrafted(const PcPart& part) const
{
    return QFile::exists(receipt(part)) &&
           QFileInfo(draft(part.name)).size() >= part.offset + part.size;
}

Expected<void> PcFolder::requireRoom(qint64 bytes) const
{
    if (const qint64 left = room(); left >= 0 && left < bytes) {
        return failure(Code::PcDiskFull, {QDir::toNativeSeparators(m_folder)});
    }
    return {};
}

Expected<void> PcFolder::writeDraft(const PcPart& part, const QString& from, qint64 at) const
{
    QDir folder(draftFolder(part.name));
    QFile target(draft(part.name));
    if (part.isWhole() || !target.exists()) {
        folder.removeRecursively();
    }
    QDir().mkpath(folder.path());
    removeReceiptsOver(part, folder);
    QFile source(from);
    const auto add = [&](const QByteArray& block) { return target.write(block) == block.size(); };
    // A whole file reaches the disk as it is put in place.
    if (source.open(QIODevice::ReadOnly) && target.open(QIODevice::ReadWrite) &&
        target.seek(part.offset) && readStretch(source, at, part.size, add) && target.flush() &&
        (part.isWhole() || reachDisk(target))) {
        return {};
    }
    if (source.error() != QFile::NoError) {
        return failure(Code::PcCannotRead, {QDir::toNativeSeparators(from), source.errorString()});
    }
    return cannotWrite(part.name, target.error() != QFile::NoError ? target.errorString()
                                                                   : qt_error_string(-1));
}

Expected<void> PcFolder::place(const PcPart& file, PcPaths& paths) const
{
    const auto path = paths.find(file.name);
    if (!path) {
        return tl::unexpected(path.error());
    }
    QFile whole(draft(file.name));
    if (!whole.open(QIODevice::ReadWrite) || !whole.resize(file.total) ||
        !whole.setFileTime(QDateTime::fromMSecsSinceEpoch(file.mtime),
                           QFile::FileModificationTime) ||
        !reachDisk(whole)) {
        return cannotWrite(file.name, whole.errorString());
    }
    whole.close();
    if (QFileInfo(*path).isDir() && !QDir().rmdir(*path)) {
        moveOutOfTheWay(*path);
    }
    QStringList changed{QFileInfo(*path).path()};
    while (changed.last().size() > m_folder.size() && !QFileInfo(changed.last()).isDir()) {
        if (QFile::exists(changed.last())) {
            moveOutOfTheWay(changed.last());
        }
        changed << QFileInfo(changed.last()).path();
    }
    // Another run may remove a folder that it has emptied, just after it is made here.
    QString error;
    for (int tries = 0; tries == 0 || (!error.isEmpty() && tries < 3); ++tries) {
        QDir().mkpath(changed.first());
        error = replaceFile(whole.fileName(), *path);
    }
    if (!error.isEmpty()) {
        return cannotWrite(file.name, error);
    }
    std::ranges::for_each(changed, syncFolder);
    QDir(draftFolder(file.name)).removeRecursively();
    return {};
}

tl::unexpected<Message> PcFolder::cannotWrite(const QString& name, const QString& why) const
{
    if (room() == 0) {
        return failure(Code::PcDiskFull, {QDir::toNativeSeparators(m_folder)});
    }
    return failure(Code::PcCannotWrite,
                   {QDir::toNativeSeparators(m_folder + u'/' + shownName(name)), why});
}

} // namespace tasuki
