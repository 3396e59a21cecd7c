#pragma once

#include "platform/Doctor.h"
#include "platform/KeepAwake.h"
#include "platform/field/Drill.h"

#include <QLockFile>

namespace tasuki::field {

// One field check, from its folder on this PC to its report. Its run is an ordinary one, which a
// front end starts and attends; if the app dies, whatever finds other runs' VMs finds its VM too.
class FieldCheck : public QObject {
    Q_OBJECT

public:
    // The checkups give the CLI's version, and the account that is to be masked.
    FieldCheck(const Settings& settings, Keychain& keychain, const QList<Checkup>& checkups,
               QObject* parent);

    // Whether the checks that a run on Colab needs have all passed.
    static bool canBegin(const Doctor& doctor);

    // Stops and removes what earlier checks left. Ends in ready() or refused().
    void prepare();
    // Null before ready(), and after conclude().
    [[nodiscard]] Run* run() const { return m_run.get(); }
    [[nodiscard]] Drill* drill() const { return m_drill.get(); }
    // Destroys the run, so not from one of its signals. Its files stay only while it may have a VM.
    FieldReport conclude(const std::optional<Message>& ending = {});
    // Where the latest report is always saved.
    [[nodiscard]] QString reportPath() const;

signals:
    void stoppingEarlierCheck();
    void ready();
    void refused(const tasuki::Message& why);

private:
    void clearEarlierChecks(QList<RunKey> keys);
    void makeRun();
    void discardRun();

    RunContext m_context;
    std::chrono::milliseconds m_patience;
    QString m_folder;
    QLockFile m_lock;
    KeepAwake m_awake;
    FieldReport m_report;
    std::unique_ptr<Run> m_run;
    std::unique_ptr<Drill> m_drill;
};

} // namespace tasuki::field
