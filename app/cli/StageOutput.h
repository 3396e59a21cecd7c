#pragma once

#include "cli/Console.h"
#include "logs/LogAnalyzer.h"
#include "logs/LogReader.h"

#include <atomic>
#include <memory>

namespace tasuki {

// One attempt's log on the terminal, with a progress bar below it where there is a terminal.
// It is read on the output thread as fast as the reader takes it, so a backlog stays in the file.
class StageOutput : public std::enable_shared_from_this<StageOutput> {
public:
    using Finished = std::function<void(const std::optional<Diagnosis>&)>;

    StageOutput(QString stage, QString path, Console console);

    void catchUp();
    // Prints the last line though it never ended, and takes the bar away. `then` runs on the
    // output thread, so what it prints follows at once.
    void finish(const Finished& then);
    [[nodiscard]] const QString& stage() const { return m_stage; }

private:
    void printNew();
    void print(const QStringList& lines) const;

    QString m_stage;
    QString m_path;
    Console m_console;
    std::atomic<bool> m_isQueued = false;
    LogReader m_reader;
    LogAnalyzer m_analyzer{2};
};

} // namespace tasuki
