#pragma once

#include "base/Millis.h"

#include <optional>

namespace tasuki {

// What is on its way between the VM and a mirrored store, in one direction.
struct TransferState {
    bool isToStore = true;
    qint64 bytesLeft = 0;
    std::optional<double> bytesPerSecond;
    // When the runner said so.
    Millis at = 0;

    // While bytes move the runner says so every few seconds, so a speed lapses with its silence.
    [[nodiscard]] TransferState asOf(Millis now) const
    {
        constexpr Millis kLapsesAfter = 30'000;
        return {isToStore, bytesLeft, now > at + kLapsesAfter ? std::nullopt : bytesPerSecond, at};
    }
};

} // namespace tasuki
