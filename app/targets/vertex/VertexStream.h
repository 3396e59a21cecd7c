#pragma once

#include "targets/Frame.h"
#include "targets/vertex/Gcloud.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tasuki {

// What must outlast the app about the newest job. A job ends when the pipeline does, so its last
// words are often read after its machine is gone.
struct VertexNote {
    QString name;
    // The next file of frames to read.
    int next = 0;
    bool hasFinished = false;
    // Nothing more is wanted of it, so once it is over it is no longer a machine.
    bool isDone = false;

    static VertexNote load(const QString& path);
    [[nodiscard]] Expected<void> save(const QString& path) const;
};

// Follows a job through the small files of frames that it closes in the bucket.
class VertexStream : public QObject {
    Q_OBJECT

public:
    VertexStream(const Host& host, Gcloud gcloud, QString notePath, order::Follow follow,
                 QObject* parent);
    // Safe from within its own signals.
    void abandon();

signals:
    void reported(const tasuki::Report& report);
    void received(const tasuki::Frame& frame);

private:
    void read();
    void take(const QByteArray& line);
    void endRead(const ProcessResult& result);
    void describe();
    void conclude(const VertexJob& job);
    void deliver(Frame frame);

    Gcloud m_gcloud;
    QString m_notePath;
    VertexNote m_note;
    // Where the app has got to; earlier frames are repeats.
    order::Follow m_cursor;
    int m_file = -1;
    int m_readFrom = 0;
    bool m_isBehind = false;
    bool m_isAbandoned = false;
    bool m_hasSaidWaiting = false;
    std::optional<VertexJob> m_ended;
    ProcessSlot m_slot;
    QTimer m_pause;
    QTimer m_pulse;
    QElapsedTimer m_sinceContact;
};

} // namespace tasuki
