#pragma once

#include "run/journal/RunHistory.h"
#include "targets/Target.h"

namespace tasuki {

// Where a file is written until it is whole.
QString downloadDraftOf(const QString& path);
// Gives the draft its name. A file of that name is the user's, and is kept beside the new one.
Expected<void> putDownloadInPlace(const QString& path);

// The PC's end of "Download results": takes the pieces that the runner offers, one at a time.
// What is here already, by its checksum, is not fetched again.
class ResultDownloader : public QObject {
    Q_OBJECT

public:
    ResultDownloader(Target& target, QString folder, QString pieceFile);
    // Call whenever the record has changed.
    void advance(const RunHistory& history);

signals:
    void failed(const tasuki::Message& why);

private:
    void next();
    void answer(const QString& name, const Expected<bool>& isTaken);
    void goOn(bool wasTaken, bool hasWorked);

    Target& m_target;
    QString m_folder;
    QString m_pieceFile;
    QString m_machine;
    QString m_job;
    QList<QJsonObject> m_pieces;
    qsizetype m_taken = 0;
    // Counts jobs, so that an answer about an earlier one is ignored.
    int m_turn = 0;
    bool m_isBusy = false;
    int m_fetches = 0;
};

} // namespace tasuki
