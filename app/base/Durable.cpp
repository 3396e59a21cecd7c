#include "base/Durable.h"

#include <QDir>
#include <QThread>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace tasuki {

#ifdef Q_OS_WIN

namespace {

// The form in which a path may be longer than 260 characters.
QString longFormOf(const QString& path)
{
    const QString native = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return native.startsWith(u"\\\\") ? QStringLiteral("\\\\?\\UNC") + native.mid(1)
                                      : QStringLiteral("\\\\?\\") + native;
}

} // namespace

bool reachDisk(QFile& file)
{
    return _commit(file.handle()) == 0;
}

QString replaceFile(const QString& from, const QString& to)
{
    const QString source = longFormOf(from);
    const QString target = longFormOf(to);
    // Windows replaces no file that is open, as it is for a moment in a reader or a virus scanner.
    for (int triesLeft = 40;; --triesLeft) {
        if (MoveFileExW(reinterpret_cast<const wchar_t*>(source.utf16()),
                        reinterpret_cast<const wchar_t*>(target.utf16()),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
            return {};
        }
        const DWORD error = GetLastError();
        if (triesLeft == 0 || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)) {
            return qt_error_string(static_cast<int>(error));
        }
        QThread::msleep(50);
    }
}

// replaceFile() has written through.
void syncFolder(const QString& /*path*/) {}

#else

bool reachDisk(QFile& file)
{
    return fsync(file.handle()) == 0;
}

QString replaceFile(const QString& from, const QString& to)
{
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    return std::rename(source.constData(), target.constData()) == 0 ? QString()
                                                                    : qt_error_string(errno);
}

void syncFolder(const QString& path)
{
    const int folder = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

#endif

} // namespace tasuki
