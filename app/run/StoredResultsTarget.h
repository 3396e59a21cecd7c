#pragma once

#include "pipeline/Pipeline.h"
#include "run/StoredResults.h"
#include "run/journal/RunFolder.h"
#include "targets/Target.h"

#include <QTimer>

namespace tasuki {

// Whether the run is a download whose files are on this PC already.
bool copiesStoredResults(const RunKey& key, const Pipeline& pipeline);

// Takes Colab's place for such a download. It rents nothing: its job is a copy on a thread, which
// it reports as a runner would.
class StoredResultsTarget : public Target {
public:
    // `runFolder` holds the job's bundle.
    StoredResultsTarget(CopyOrder order, QString runFolder);
    Q_DISABLE_COPY_MOVE(StoredResultsTarget)
    ~StoredResultsTarget() override;

    void perform(const Order& order) override;
    void fetchPiece(const QString& machine, const QString& name, const Worked& done) override;
    void raiseFlag(const QString& machine, const QString& name, const Worked& done) override;

private:
    void listMachines();
    void acquire(const order::Acquire& acquire);
    void submit(const order::Submit& submit);
    void follow(const order::Follow& follow);
    void finish(const Expected<void>& copied);
    void publish(const QString& state);
    void sendNews();
    [[nodiscard]] QString leasePath() const { return m_runFolder + u"/lease"_s; }

    CopyOrder m_order;
    QString m_runFolder;
    QString m_job;
    QJsonObject m_stage;
    std::shared_ptr<CopyProgress> m_progress = std::make_shared<CopyProgress>();
    qint64 m_shownBytes = 0;
    QList<QJsonObject> m_unsent;
    int m_sent = 0;
    // Runs while the job is followed.
    QTimer m_beat;
};

} // namespace tasuki
