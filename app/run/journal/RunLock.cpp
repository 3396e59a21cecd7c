#include "run/journal/RunLock.h"

#include "base/Files.h"

#include <QFile>

namespace tasuki {

bool RunLock::tryLock()
{
    if (!isLocked()) {
        m_number = latestNumber();
        if (auto file = fileOf(m_number); file->tryLock()) {
            m_file = std::move(file);
        }
    }
    return isLocked();
}

void RunLock::takeOver()
{
    if (tryLock()) {
        return;
    }
    if (isHeldElsewhere()) {
        std::ignore = writeFile(markerOf(++m_number), {});
    }
    // Of two that take over at once, one still gives way.
    if (auto file = fileOf(m_number);
        file->tryLock() || file->error() != QLockFile::LockFailedError) {
        m_file = std::move(file);
    }
}

void RunLock::unlock()
{
    m_file.reset();
}

bool RunLock::wasTakenOver() const
{
    return isLocked() && QFile::exists(markerOf(m_number + 1));
}

bool RunLock::isHeldElsewhere() const
{
    const auto probe = fileOf(latestNumber());
    return !isLocked() && !probe->tryLock() && probe->error() == QLockFile::LockFailedError;
}

qint64 RunLock::holder() const
{
    qint64 process = 0;
    fileOf(latestNumber())->getLockInfo(&process, nullptr, nullptr);
    return process;
}

int RunLock::latestNumber() const
{
    int number = 0;
    while (QFile::exists(markerOf(number + 1))) {
        ++number;
    }
    return number;
}

QString RunLock::markerOf(int number) const
{
    return m_path + u".%1.begun"_s.arg(number);
}

std::unique_ptr<QLockFile> RunLock::fileOf(int number) const
{
    auto file = std::make_unique<QLockFile>(number == 0 ? m_path : m_path + u".%1"_s.arg(number));
    // Never stale by age; a dead holder is noticed all the same.
    file->setStaleLockTime(0);
    return file;
}

} // namespace tasuki
