#pragma once

#include "host/Process.h"

namespace tasuki {

// Holds one command at a time. Starting another silences and ends the last, so an answer
// never arrives for a question that has been withdrawn.
class ProcessSlot : public QObject {
public:
    explicit ProcessSlot(Host host) : m_host(std::move(host)) {}

    [[nodiscard]] const Host& host() const { return m_host; }

    template <typename Done>
    Process* start(const Command& command, const Done& done)
    {
        abandon();
        m_process = new Process(m_host, command, this);
        connect(m_process, &Process::done, this, done);
        return m_process;
    }

    void type(const QByteArray& input)
    {
        if (m_process != nullptr) {
            m_process->type(input);
        }
    }

    void limitSilence(std::chrono::milliseconds limit)
    {
        if (m_process != nullptr) {
            m_process->limitSilence(limit);
        }
    }

    void abandon()
    {
        if (Process* process = std::exchange(m_process, nullptr)) {
            process->disconnect();
            process->deleteLater();
        }
    }

private:
    Host m_host;
    Process* m_process = nullptr;
};

} // namespace tasuki
