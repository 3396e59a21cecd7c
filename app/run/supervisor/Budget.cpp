#include "run/supervisor/Budget.h"

#include <algorithm>

namespace tasuki {

namespace {

constexpr double kHour = 3'600'000;

} // namespace

double Budget::unitsUsed(Millis onVm) const
{
    return unitsSpent + rate * static_cast<double>(onVm) / kHour;
}

std::optional<Millis> Budget::timeLeft(Millis onVm) const
{
    constexpr double kForever = 1e9;
    double hours =
        hoursLimit > 0 ? hoursLimit - static_cast<double>(timeUsed(onVm)) / kHour : kForever;
    if (unitsLimit > 0 && rate > 0) {
        hours = std::min(hours, (unitsLimit - unitsUsed(onVm)) / rate);
    }
    return hours < kForever ? std::optional(static_cast<Millis>(hours * kHour)) : std::nullopt;
}

void Budget::charge(Millis onVm)
{
    unitsSpent = unitsUsed(onVm);
    spent = timeUsed(onVm);
}

} // namespace tasuki
