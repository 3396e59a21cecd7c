#include "handoff/Unpack.h"

#include "base/Files.h"
#include "handoff/Package.h"
#include "pipeline/bundle/Zip.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace tasuki {
namespace {

// What an export adds to a pipeline that is itself at the limits.
constexpr qsizetype kSpareFiles = 100;
constexpr quint64 kSpareMebibytes = 8;

std::optional<Code> faultOf(const ZipEntry& entry)
{
    static const QRegularExpression leaves(uR"(\A(/|[A-Za-z]:)|(\A|/)\.\.(/|\z))"_s);
    static const QRegularExpression unfit(
        uR"([<>:"|?*\p{Cc}]|[. ](/|\z)|//|\A\z|(\A|/)(con|prn|aux|nul|com\d|lpt\d)(\.|/|\z))"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (entry.name.contains(leaves)) {
        return Code::ZipEntryOutside;
    }
    if (entry.isLink || entry.isEncrypted) {
        return entry.isLink ? Code::ZipEntryLink : Code::ZipEncrypted;
    }
    return entry.name.contains(unfit) ? std::optional(Code::ZipEntryName) : std::nullopt;
}

Expected<QList<ZipEntry>> checkedFiles(const QList<ZipEntry>& entries)
{
    QList<ZipEntry> files;
    QSet<QString> names;
    for (ZipEntry entry : entries) {
        entry.name.remove(0, entry.name.startsWith(u"./") ? 2 : 0);
        if (const auto fault = entry.name.isEmpty() ? std::nullopt : faultOf(entry)) {
            return failure(*fault, {entry.name});
        }
        if (entry.name.isEmpty() || entry.name.endsWith(u'/') ||
            entry.name.startsWith(u"__MACOSX/")) {
            continue;
        }
        if (names.contains(entry.name.toCaseFolded())) {
            return failure(Code::ZipEntryName, {entry.name});
        }
        names << entry.name.toCaseFolded();
        files << entry;
    }
    return files;
}

Expected<void> checkLimits(const QList<ZipEntry>& files)
{
    quint64 room = (kMaxMebibytes + kSpareMebibytes) * 1024 * 1024;
    qsizetype count = 0;
    for (const ZipEntry& entry : files) {
        if (entry.size > room || ++count > kMaxFiles + kSpareFiles) {
            return failure(Code::ZipTooLarge, {QString::number(kMaxMebibytes),
                                               QString::number(kMaxFiles), entry.name});
        }
        room -= entry.size;
    }
    return {};
}

QList<ZipEntry> takeCarried(QList<ZipEntry>& files)
{
    const auto isCarried = [](const ZipEntry& it) { return it.name.startsWith(kCarriedFolder); };
    QList<ZipEntry> carried;
    for (const ZipEntry& entry : std::as_const(files)) {
        if (isCarried(entry)) {
            carried << entry;
            carried.last().name.remove(0, kCarriedFolder.size());
        }
    }
    files.removeIf(isCarried);
    return carried;
}

// Explorer's "Compress" puts the folder itself in the zip.
void dropEnclosingFolder(QList<ZipEntry>& files)
{
    const QString top = files.value(0).name.section(u'/', 0, 0) + u'/';
    if (top != u"scripts/" &&
        std::ranges::all_of(files, [&](const ZipEntry& it) { return it.name.startsWith(top); })) {
        for (ZipEntry& file : files) {
            file.name.remove(0, top.size());
        }
    }
}

} // namespace

Expected<UnpackedZip> unpackZip(const QString& path, const QString& folder)
{
    if (QFile file(path); !file.open(QIODevice::ReadOnly)) {
        return failure(Code::UnreadableFile, {QDir::toNativeSeparators(path), file.errorString()});
    }
    const ZipReader zip(path);
    auto files = zip.entries().and_then(checkedFiles);
    if (!files) {
        return tl::unexpected(files.error());
    }
    dropEnclosingFolder(*files);
    const QList<ZipEntry> carried = takeCarried(*files);
    if (const auto fits = checkLimits(*files); !fits) {
        return tl::unexpected(fits.error());
    }
    for (const ZipEntry& entry : std::as_const(*files)) {
        QFile file(folder + u'/' + entry.name);
        QDir().mkpath(QFileInfo(file).path());
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
            return failure(Code::CannotWrite, {entry.name, file.errorString()});
        }
        if (auto copied = zip.copy(entry, file); !copied) {
            return tl::unexpected(copied.error());
        }
        if (entry.executable) {
            file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeUser);
        }
    }
    return UnpackedZip{path, folder, carried};
}

QList<Message> checkChecksums(const QString& folder)
{
    constexpr qsizetype kDigits = 64;
    const QByteArray list =
        readFile(folder + u'/' + kChecksumsPath.toString()).value_or(QByteArray());
    if (list.isEmpty()) {
        return {{Code::NotAHandoff, {kChecksumsPath.toString()}}};
    }
    QSet<QString> unlisted;
    for (const QString& path : filesUnder(folder)) {
        unlisted << path;
    }
    unlisted.remove(kChecksumsPath.toString());
    QList<Message> problems;
    for (const QString& line : QString::fromUtf8(list).split(u'\n', Qt::SkipEmptyParts)) {
        const QString path = line.mid(kDigits + 2).trimmed();
        QFile file(folder + u'/' + path);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        if (!unlisted.remove(path) || !file.open(QIODevice::ReadOnly) || !hash.addData(&file) ||
            hash.result().toHex() != line.left(kDigits).toLatin1()) {
            problems << Message{Code::ChecksumDiffers, {path}};
        }
    }
    for (const QString& path : std::as_const(unlisted)) {
        problems << Message{Code::ChecksumDiffers, {path}};
    }
    return problems;
}

} // namespace tasuki
