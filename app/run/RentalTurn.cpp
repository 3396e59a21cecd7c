#include "run/RentalTurn.h"

namespace tasuki {

RentalTurn::RentalTurn(const QString& home) : m_lock(home + QStringLiteral("/renting.lock"))
{
    m_lock.setStaleLockTime(0);
}

bool RentalTurn::take()
{
    constexpr qint64 kPatience = 180'000;
    if (!m_patience) {
        m_patience.emplace(kPatience);
    }
    return m_lock.isLocked() || m_lock.tryLock() || m_lock.error() != QLockFile::LockFailedError ||
           m_patience->hasExpired();
}

void RentalTurn::end()
{
    m_lock.unlock();
    m_patience.reset();
}

} // namespace tasuki
