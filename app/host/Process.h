#pragma once

#include "host/Host.h"
#include "messages/Message.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

class QProcess;

namespace tasuki {

struct ProcessResult {
    enum class Kind { Exited, FailedToStart, TimedOut };

    Kind kind = Kind::Exited;
    int status = 0;
    // The ends of both streams.
    QByteArray output;
    QByteArray errors;
    // Set when wsl.exe or ssh never started the command.
    std::optional<Message> hostFault;

    [[nodiscard]] bool succeeded() const { return kind == Kind::Exited && status == 0; }
    // The last line of the error stream, else of the output: a traceback's verdict.
    [[nodiscard]] QString lastWords() const;
};

// One command on the Linux side. Destroying it ends the command's process group, without
// waiting. Use deleteLater() from its own signals.
class Process : public QObject {
    Q_OBJECT

public:
    Process(const Host& host, const Command& command, QObject* parent = nullptr);
    ~Process() override;

    void type(const QByteArray& input);
    // From now on it times out once both streams have been silent for so long; zero for never.
    void limitSilence(std::chrono::milliseconds limit);

signals:
    // A whole line of standard output, without its end.
    void line(const QByteArray& text);
    // Either stream grew; for prompts, which end in no newline.
    void spoke(const tasuki::ProcessResult& soFar);
    // Exactly once, and never from within the constructor.
    void done(const tasuki::ProcessResult& result);

private:
    void read();
    void noteFarewell();
    void finish(ProcessResult::Kind kind, int status);
    void letGo();

    Host m_host;
    QPointer<QProcess> m_process;
    ProcessResult m_result;
    QByteArray m_partialLine;
    QTimer m_lingering;
    QTimer m_silence;
    bool m_awaitsWrapper = false;
    bool m_hasWrapper = false;
};

} // namespace tasuki
