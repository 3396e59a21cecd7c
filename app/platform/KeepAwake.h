#pragma once

#include "host/ProcessSlot.h"

namespace tasuki {

// Keeps the PC from idle sleep. A closed lid still sends it to sleep.
class KeepAwake {
public:
    void set(bool awake);

private:
    bool m_isAwake = false;
    ProcessSlot m_inhibitor{Host()};
};

} // namespace tasuki
