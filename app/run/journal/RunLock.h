#pragma once

#include "run/journal/RunFolder.h"

#include <QLockFile>

#include <memory>

namespace tasuki {

// Says which process drives a run. A suspended holder cannot be made to let go, so a takeover
// moves on to a lock of the next number, and the holder finds that out when it wakes.
class RunLock {
public:
    explicit RunLock(const RunFolder& folder) : m_path(folder.lock()) {}

    bool tryLock();
    // For stopping only. It holds even where no file can be written.
    void takeOver();
    void unlock();

    [[nodiscard]] bool isLocked() const { return m_file != nullptr; }
    [[nodiscard]] bool wasTakenOver() const;
    [[nodiscard]] bool isHeldElsewhere() const;
    // The holder's process id; 0 where it cannot be read.
    [[nodiscard]] qint64 holder() const;

private:
    [[nodiscard]] int latestNumber() const;
    [[nodiscard]] QString markerOf(int number) const;
    [[nodiscard]] std::unique_ptr<QLockFile> fileOf(int number) const;

    QString m_path;
    int m_number = 0;
    std::unique_ptr<QLockFile> m_file;
};

} // namespace tasuki
