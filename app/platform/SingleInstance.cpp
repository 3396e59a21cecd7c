#include "platform/SingleInstance.h"

#include "base/Files.h"
#include "base/Json.h"

#include <QDir>
#include <QLocalSocket>
#include <QThread>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace tasuki {

SingleInstance::SingleInstance(const QString& home)
    : m_serverName(u"tasuki-"_s + shortHash(home.toUtf8())), m_lock(home + u"/window.lock"_s)
{
    QDir().mkpath(home);
    m_lock.setStaleLockTime(0);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        QLocalSocket* caller = m_server.nextPendingConnection();
        connect(caller, &QLocalSocket::readChannelFinished, this, [this, caller] {
            emit summoned(toStrings(parseObject(caller->readAll()).value(u"paths")));
            caller->deleteLater();
        });
    });
}

bool SingleInstance::claim()
{
    // A home that cannot be written is reported by the window, so the window must open.
    if (!m_lock.tryLock() && m_lock.error() == QLockFile::LockFailedError) {
        return false;
    }
    QLocalServer::removeServer(m_serverName);
    m_server.listen(m_serverName);
    return true;
}

bool SingleInstance::handOver(const QStringList& paths) const
{
#ifdef Q_OS_WIN
    // Only the process that the person started may come forward, unless it passes that right on.
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    // The first instance may itself be only just starting.
    for (int tries = 0; tries < 25; ++tries) {
        QLocalSocket first;
        first.connectToServer(m_serverName);
        if (first.waitForConnected(1000)) {
            first.write(compact({{u"paths"_s, toJson(paths)}}));
            return first.waitForBytesWritten(5000);
        }
        QThread::msleep(200);
    }
    return false;
}

} // namespace tasuki
