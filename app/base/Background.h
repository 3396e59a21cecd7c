#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace tasuki {

// Not the global pool: Qt paints through that one, and the window would wait for a free thread.
QThreadPool& backgroundPool();

// Reading a huge log waits this long, since on two cores it would hold up the log's first screen.
constexpr int kFirstScreenMs = 50;

// Runs `work` on a pool thread, then `done` on the main thread if `owner` still exists.
template <typename Work, typename Done>
void inBackground(QObject* owner, const Work& work, const Done& done)
{
    backgroundPool().start([guard = QPointer(owner), work, done] {
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [guard, done, result = work()] {
                if (guard) {
                    done(result);
                }
            },
            Qt::QueuedConnection);
    });
}

} // namespace tasuki
