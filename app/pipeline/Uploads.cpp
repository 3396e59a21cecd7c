#include "pipeline/Uploads.h"

#include "base/Files.h"
#include "pipeline/bundle/SourceFiles.h"

#include <QDir>

namespace tasuki {

namespace {

bool isSameContent(const QString& one, const QString& other)
{
    constexpr qint64 kPiece = 1 << 20;
    QFile first(one);
    QFile second(other);
    bool isSame = first.size() == second.size() && first.open(QIODevice::ReadOnly) &&
                  second.open(QIODevice::ReadOnly);
    for (qint64 left = first.size(); isSame && left > 0; left -= kPiece) {
        const QByteArray piece = first.read(kPiece);
        isSame = !piece.isEmpty() && piece == second.read(kPiece);
    }
    return isSame;
}

} // namespace

Expected<QString> bringIntoFolder(const QString& file, const QString& folder)
{
    const QFileInfo chosen(file);
    const QDir top(QFileInfo(folder).canonicalFilePath());
    if (isInside(file, folder) && chosen.isFile()) {
        return top.relativeFilePath(chosen.canonicalFilePath());
    }
    QFile source(file);
    if (!source.open(QIODevice::ReadOnly)) {
        return failure(Code::UnreadableFile,
                       {QDir::toNativeSeparators(file), source.errorString()});
    }
    if (source.size() > kMaxMebibytes * 1024 * 1024) {
        return failure(Code::FilesTooLarge, {QString::number(kMaxMebibytes)});
    }
    // Not the top, where its name could make it a stage, or shadow a module.
    for (int count = 1;; ++count) {
        const QString place = count == 1 ? u"uploads"_s : u"uploads-%1"_s.arg(count);
        QString path = place + u'/' + chosen.fileName();
        const QFileInfo parent(top.filePath(place));
        const QFileInfo target(top.filePath(path));
        if (parent.isSymbolicLink() || parent.isFile() || target.isSymbolicLink()) {
            continue;
        }
        if (target.isFile() && isSameContent(file, target.filePath())) {
            return path;
        }
        if (!target.exists()) {
            top.mkpath(place);
            return source.copy(target.filePath())
                       ? Expected<QString>(path)
                       : failure(Code::CannotWrite, {QDir::toNativeSeparators(target.filePath()),
                                                     source.errorString()});
        }
    }
}

} // namespace tasuki
