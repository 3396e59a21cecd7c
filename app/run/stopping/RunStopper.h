#pragma once

#include "run/Driver.h"

namespace tasuki {

// Gets a Stop to a supervisor, whatever state this PC is in: the process that drives the run may
// be suspended, the disk full, or the journal lost.
class RunStopper : public QObject {
    Q_OBJECT

public:
    RunStopper(Driver& driver, RunKey key, QString home);

    // A run that is not known to be active has its machines looked for by name.
    void stop();
    // Release without a flush.
    void releaseNow();

signals:
    void warned(const tasuki::Message& warning);
    void failed(const tasuki::Message& why);

private:
    void noteChange();
    void watch();
    void tick();
    void deliver();
    void restoreFiles() const;
    void confirmSearch();
    void confirmRecord();

    Driver& m_driver;
    RunKey m_key;
    QString m_home;
    QTimer m_timer;
    bool m_isAsked = false;
    bool m_mustSearch = false;
    bool m_hasSearched = false;
    bool m_givesUpFlush = false;
    bool m_wasWindingDown = false;
    bool m_hasPinged = false;
    int m_silentTicks = 0;
};

} // namespace tasuki
