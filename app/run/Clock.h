#pragma once

#include "base/Millis.h"

#include <QDateTime>
#include <QElapsedTimer>

namespace tasuki {

// Wall time that never stalls or runs backwards: it jumps ahead after a sleep, and keeps
// counting when the PC's clock is set back.
class Clock {
public:
    Clock() { m_sinceBase.start(); }

    Millis now()
    {
        const Millis steady = m_base + m_sinceBase.elapsed();
        const Millis wall = QDateTime::currentMSecsSinceEpoch();
        if (wall <= steady) {
            return steady;
        }
        m_base = wall;
        m_sinceBase.restart();
        return wall;
    }

private:
    Millis m_base = 0;
    QElapsedTimer m_sinceBase;
};

} // namespace tasuki
