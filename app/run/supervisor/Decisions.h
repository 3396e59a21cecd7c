#pragma once

#include "base/Millis.h"
#include "targets/Protocol.h"

namespace tasuki {

// A link that a person must act on.
struct Prompt {
    enum class Kind { SignIn, Drive };

    Kind kind = Kind::Drive;
    QUrl link;
    Millis offeredAt = 0;
    bool expired = false;
    // They have answered, and the answer is being checked.
    bool answered = false;
    bool witnessed = false;
};

struct Notice {
    Message message;
    bool isWarning = false;
};

// What the supervisor answers to one input.
struct Decisions {
    QList<Order> orders;
    QList<Notice> notices;
    // An ended job's runner is to be told that its VM is still wanted.
    bool keepsVm = false;
};

} // namespace tasuki
