#pragma once

#include "base/Millis.h"

#include <optional>

namespace tasuki {

// What one Start may spend, and what its earlier VMs have. `onVm` is the time on the present one.
struct Budget {
    // 0 for none.
    double hoursLimit = 0;
    double unitsLimit = 0;
    // Compute units an hour on the latest VM; 0 when unknown.
    double rate = 0;
    Millis spent = 0;
    double unitsSpent = 0;

    [[nodiscard]] Millis timeUsed(Millis onVm) const { return spent + onVm; }
    [[nodiscard]] double unitsUsed(Millis onVm) const;
    // Until the nearer limit; nothing when there is none.
    [[nodiscard]] std::optional<Millis> timeLeft(Millis onVm) const;
    // For a VM that has gone.
    void charge(Millis onVm);

    bool operator==(const Budget&) const = default;
};

} // namespace tasuki
