#pragma once

#include <QDeadlineTimer>
#include <QLockFile>

#include <optional>

namespace tasuki {

// Colab tells only the whole account's rate, so a VM's own is the rise that renting it causes. The
// runs of one PC therefore rent in turn.
class RentalTurn {
public:
    explicit RentalTurn(const QString& home);

    // False while it is another run's, though not for ever: that one's process may be frozen.
    bool take();
    void end();

private:
    QLockFile m_lock;
    std::optional<QDeadlineTimer> m_patience;
};

} // namespace tasuki
