#pragma once

#include "base/Millis.h"

#include <optional>

namespace tasuki {

// The work that would be done again if the machine went, as the runner's store/risk.py tells it.
struct Risk {
    // None where it is not known.
    std::optional<double> seconds;
    // A stage is adding to it.
    bool grows = false;
    // The store does not say what has arrived, so it may be less.
    bool isUnconfirmed = false;

    // What it has come to, `elapsed` after it was true.
    [[nodiscard]] Risk after(Millis elapsed) const
    {
        // While it grows, the runner repeats it every minute.
        constexpr Millis kLapsesAfter = 300'000;
        if (!grows || !seconds) {
            return *this;
        }
        if (elapsed < 0 || elapsed > kLapsesAfter) {
            return {};
        }
        return {*seconds + (static_cast<double>(elapsed) / 1000), grows, isUnconfirmed};
    }
};

} // namespace tasuki
