#include "base/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QThread>

namespace tasuki {

namespace {

constexpr int kReplaceTries = 40;
constexpr unsigned long kReplacePauseMs = 50;

// Like canonicalFilePath(), for a path whose last parts need not exist yet.
QString resolved(const QString& path)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (info.filePath().size() > kMaxPathBytes) {
        return info.filePath();
    }
    if (info.exists() || info.absolutePath() == info.absoluteFilePath()) {
        return info.canonicalFilePath();
    }
    return QDir(resolved(info.absolutePath())).filePath(info.fileName());
}

} // namespace

Expected<QByteArray> readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(Code::UnreadableFile, {path, file.errorString()});
    }
    return file.readAll();
}

Expected<void> writeFile(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    // Windows replaces no file that is open, as it is for a moment in a reader or a virus scanner.
    for (int triesLeft = kReplaceTries - 1;; --triesLeft) {
        QSaveFile file(path);
        if (file.open(QIODevice::WriteOnly) && file.write(content) >= 0 && file.commit()) {
            return {};
        }
        if (file.error() != QFileDevice::RenameError || triesLeft == 0) {
            return failure(Code::CannotWrite, {path, file.errorString()});
        }
        QThread::msleep(kReplacePauseMs);
    }
}

QByteArray readResource(const QString& path)
{
    const auto content = readFile(path);
    if (!content) {
        qFatal("The build lacks the resource %s", qUtf8Printable(path));
    }
    return *content;
}

bool isInside(const QString& path, const QString& folder)
{
    const QString way = QDir(resolved(folder)).relativeFilePath(resolved(path));
    return way != u".." && !way.startsWith(u"../") && !QDir::isAbsolutePath(way);
}

QStringList filesUnder(const QString& folder)
{
    QStringList paths;
    for (QDirIterator it(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         it.hasNext();) {
        paths << QDir(folder).relativeFilePath(it.next());
    }
    paths.sort();
    return paths;
}

QString sha256Of(const QByteArray& data)
{
    return QString::fromLatin1(QCryptographicHash::hash(data, QCryptographicHash::Sha256).toHex());
}

QString shortHash(const QByteArray& data)
{
    return sha256Of(data).first(16);
}

QString randomId()
{
    return u"%1"_s.arg(QRandomGenerator::system()->generate64() >> 16U, 12, 16, QChar(u'0'));
}

} // namespace tasuki
