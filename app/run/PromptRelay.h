#pragma once

#include "run/Driver.h"

namespace tasuki {

// Lets other processes see what the one that drives a run is waiting for, and approve Drive in
// its place. A sign-in's code is a credential, so that is answered only where it was asked.
class PromptRelay : public QObject {
    Q_OBJECT

public:
    explicit PromptRelay(Driver& driver);

    // What another process is waiting for; a sign-in comes without its link.
    [[nodiscard]] std::optional<Prompt> elsewhere() const;
    // The same, in words.
    [[nodiscard]] std::optional<Message> awaited() const;
    // Says that the person has approved the link of elsewhere().
    [[nodiscard]] Expected<void> approve(const Prompt& prompt) const;

private:
    void publish();
    void serve();
    [[nodiscard]] QString promptFile() const;
    [[nodiscard]] QString approvalFile() const;

    Driver& m_driver;
    QTimer m_timer;
    // Nothing until this process has written, since a dead one may have left its file.
    std::optional<QByteArray> m_published;
};

} // namespace tasuki
