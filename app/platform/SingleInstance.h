#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace tasuki {

// One window per home. A second start passes its paths to the first.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    explicit SingleInstance(const QString& home);

    // False when another instance has the home.
    bool claim();
    // Blocks briefly; for before there is a window.
    [[nodiscard]] bool handOver(const QStringList& paths) const;

signals:
    void summoned(const QStringList& paths);

private:
    QString m_serverName;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace tasuki
