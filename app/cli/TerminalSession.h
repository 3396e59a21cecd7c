#pragma once

#include "cli/Console.h"
#include "cli/Options.h"
#include "cli/StageOutput.h"
#include "run/Run.h"

#include <QSet>

namespace tasuki {

// The operator's place in a terminal: prints a run as it goes, and passes answers back.
class TerminalSession : public QObject {
    Q_OBJECT

public:
    TerminalSession(Run& run, Options options, Console console, QObject* parent = nullptr);

    // Starts the run, or attaches to it.
    void run();
    void stop();

signals:
    void done(tasuki::Exit exit);

private:
    void begin();
    void listen();
    void react();
    void poll();
    void show(const TimelineEntry& entry);
    void showStage(const StageState& stage);
    void showLog(const QString& stage, const QString& attempt);

    void ask(const Prompt& prompt);
    void answer(const std::optional<QString>& line);
    void settleOrphans();
    void conclude();
    void end(const Message& reason, Exit exit);

    Run& m_run;
    Options m_options;
    Console m_console;
    QTimer m_timer;
    bool m_isOver = false;
    bool m_isStopping = false;
    bool m_isReading = false;
    bool m_hasEndedLeftovers = false;
    // The suspects, and the machine that the run had, when they were last dealt with.
    QStringList m_settledOrphans;
    Millis m_askedAt = 0;
    QElapsedTimer m_withoutSignal;
    std::optional<Message> m_reasonForStopping;
    QSet<QString> m_shownStages;

    QString m_logAttempt;
    std::optional<StageOutput> m_output;
};

} // namespace tasuki
