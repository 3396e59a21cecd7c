#pragma once

#include "cli/Console.h"
#include "logs/LogAnalyzer.h"
#include "logs/LogReader.h"

namespace tasuki {

// One attempt's log on the terminal, with a progress bar below it where there is a terminal.
class StageOutput {
public:
    StageOutput(QString stage, QString path, Console console);

    void catchUp();
    // Prints the last line though it never ended, and takes the bar away.
    void finish();
    [[nodiscard]] const QString& stage() const { return m_stage; }
    [[nodiscard]] std::optional<Diagnosis> diagnosis() const
    {
        return m_analyzer.summary().diagnosis;
    }

private:
    void print(const QStringList& lines) const;

    QString m_stage;
    QString m_path;
    Console m_console;
    LogReader m_reader;
    LogAnalyzer m_analyzer{2};
};

} // namespace tasuki
