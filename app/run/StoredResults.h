#pragma once

#include "messages/Message.h"

#include <QJsonObject>

#include <atomic>

namespace tasuki {

// Shared by the thread that copies and the one that shows it.
struct CopyProgress {
    std::atomic<qint64> files = 0;
    std::atomic<qint64> total = 0;
    std::atomic<qint64> done = 0;
    std::atomic<bool> isCancelled = false;
};

struct CopyOrder {
    QString store;
    // Its path on a VM.
    QString root;
    QString destination;
};

// Copies out of the store on this PC what the runner's job/download.py would offer for that plan.
// Keep it off the GUI thread.
Expected<void> copyStoredResults(const CopyOrder& order, const QJsonObject& plan,
                                 CopyProgress& progress);

} // namespace tasuki
