#include "cli/OutputThread.h"

#include <QString>
#include <QThreadPool>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <cerrno>
#include <poll.h>
#include <unistd.h>
#endif

namespace tasuki::output {

void post(const std::function<void()>& job)
{
    thread_local bool isOutputThread = false;
    // Never destroyed, which would wait for a reader.
    static auto* const pool = [] {
        auto* single = new QThreadPool;
        single->setMaxThreadCount(1);
        return single;
    }();
    if (isOutputThread) {
        job();
        return;
    }
    pool->start([job] {
        isOutputThread = true;
        job();
    });
}

// Not through stdio, whose lock a waiting write would hold against the exit.
#ifdef Q_OS_WIN
void write(Stream stream, QByteArrayView bytes)
{
    HANDLE handle = GetStdHandle(stream == Stream::Out ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD written = 0;
    // A console takes UTF-16 whatever its code page; a pipe or a file gets UTF-8.
    if (DWORD mode = 0; GetConsoleMode(handle, &mode) != 0) {
        const QString text = QString::fromUtf8(bytes);
        WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
        return;
    }
    while (!bytes.isEmpty() && WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()),
                                         &written, nullptr) != 0) {
        bytes = bytes.sliced(written);
    }
}
#else
void write(Stream stream, QByteArrayView bytes)
{
    pollfd target{stream == Stream::Out ? STDOUT_FILENO : STDERR_FILENO, POLLOUT, 0};
    while (!bytes.isEmpty()) {
        const ssize_t written = ::write(target.fd, bytes.data(), static_cast<size_t>(bytes.size()));
        if (written >= 0) {
            bytes = bytes.sliced(written);
        } else if (errno == EAGAIN) {
            poll(&target, 1, -1); // The reader has made the pipe non-blocking.
        } else if (errno != EINTR) {
            return;
        }
    }
}
#endif

} // namespace tasuki::output
