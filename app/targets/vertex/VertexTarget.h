#pragma once

#include "targets/Target.h"
#include "targets/vertex/VertexStream.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace tasuki {

// A custom job of Vertex AI as a machine. It cannot be logged in to, so it is created with its
// work already in the bucket, and nothing is left to submit.
class VertexTarget : public Target {
public:
    VertexTarget(TargetSettings settings, TargetContext context);

    void perform(const Order& order) override;
    void identify(const Identified& done) override;
    void fetchPiece(const QString& machine, const QString& name, const Worked& done) override;
    void raiseFlag(const QString& machine, const QString& name, const Worked& done) override;

private:
    void prepare();
    void listMachines();
    void listByLabel();
    void reportJobs(const QJsonArray& jobs);
    void acquire(const order::Acquire& acquire);
    void upload(const order::Acquire& acquire, QStringList files);
    void create(const order::Acquire& acquire);
    void follow(const order::Follow& follow);
    void cancel(const QString& job);
    void cancelOutright(const QString& job);
    void release(const QString& job, QDeadlineTimer grace);
    void abandon();
    [[nodiscard]] QString inRunFolder(const QString& name) const;
    [[nodiscard]] QString notePath() const;
    [[nodiscard]] QString mailbox() const;

    TargetSettings m_settings;
    TargetContext m_context;
    Gcloud m_gcloud;
    HostPath m_runFolder;
    // The job that the note is about, as last listed.
    QString m_job;
    // Live jobs of this run besides m_job have been seen, or may have been made.
    bool m_mayHaveOthers = false;
    VertexStream* m_stream = nullptr;
    QTimer m_stopGrace;
    ProcessSlot m_work;
    ProcessSlot m_listing;
    ProcessSlot m_side;
    ProcessSlot m_pieces;
};

} // namespace tasuki
