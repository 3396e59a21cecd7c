#pragma once

#include "platform/field/Facts.h"
#include "run/Run.h"

#include <QDeadlineTimer>

namespace tasuki::field {

// Stands beside the field check's run: notes what it shows, and orders the drop. The run's own
// supervisor is told nothing, so it meets that drop as it would any other.
class Drill : public QObject {
    Q_OBJECT

public:
    enum class Step {
        Renting,
        AnsweringEarly,
        Trying,
        Dropping,
        HoldingLink,
        ApprovingLate,
        Recovering,
        CleaningUp
    };

    // `patience` is how long Drive or Colab may take over any one thing.
    Drill(Run& run, const TargetSettings& settings, std::chrono::milliseconds patience);

    [[nodiscard]] Facts facts() const;
    [[nodiscard]] Step step() const { return m_step; }
    // Every VM that the run has had or suspected.
    [[nodiscard]] const QStringList& machines() const { return m_machines; }
    // The first link is never shown: it is answered unapproved. The first after the drop is kept
    // from the person until its VM has stopped waiting.
    [[nodiscard]] bool isDue(const Prompt& prompt) const;
    // From the window, which alone knows.
    void noteApproval(Route route) { m_route = route; }
    void noteBrowserRefused() { m_facts.wasBrowserRefused = true; }

signals:
    void stepped();

private:
    void take(const TimelineEntry& entry);
    void readLog(const QString& stage, const QString& attempt);
    void takeDrillWord(const QString& word, const QString& attempt);
    void review();
    void reviewPrompt();
    void reviewEarlyLink(const Prompt& prompt);
    void reviewLateLink(const Prompt& prompt);
    void conduct();
    void conductDrop();
    void raise(const QString& flag);
    void enter(Step step);
    [[nodiscard]] bool isEarlyLink(const Prompt& prompt) const;
    [[nodiscard]] bool isAllCalledSafe() const;

    Run& m_run;
    std::chrono::milliseconds m_patience;
    Journal m_journal;
    std::unique_ptr<Target> m_target;
    QTimer m_timer;
    Facts m_facts;
    Step m_step = Step::Renting;
    QStringList m_machines;
    bool m_isPrepared = false;

    std::optional<Route> m_route;
    Millis m_earlyLinkAt = 0;
    Millis m_lateLinkAt = 0;
    // The drill's attempt that waits for an order, and the one that has been given it.
    QString m_waitingAttempt;
    QString m_orderedAttempt;
    QString m_droppedMachine;
    bool m_isRaising = false;
    bool m_hasGivenUpFlush = false;
    // For the claims before the order, and for the VM's going after it.
    QDeadlineTimer m_deadline;
};

} // namespace tasuki::field
