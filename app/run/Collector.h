#pragma once

#include "run/Record.h"
#include "targets/Target.h"

namespace tasuki {

// The PC's end of "Download results": takes the pieces that the runner offers, one at a time.
// What is here already, by its checksum, is not fetched again.
class Collector : public QObject {
    Q_OBJECT

public:
    Collector(Target& target, QString folder, QString pieceFile);
    // Call whenever the record has changed.
    void advance(const Record& record);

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
