#include "run/supervisor/SupervisorState.h"

#include <algorithm>

namespace tasuki {

std::optional<Message> Ending::flushWarning() const
{
    return flushed ? std::nullopt : std::optional(Message{Code::NotFlushed});
}

bool SupervisorState::isActive() const
{
    return !std::holds_alternative<phase::NotStarted>(phase) &&
           !std::holds_alternative<phase::Ended>(phase);
}

bool SupervisorState::isStopAsked() const
{
    const auto* windingUp = std::get_if<phase::WindingUp>(&phase);
    return windingUp != nullptr ? windingUp->isStopAsked
                                : std::holds_alternative<phase::Stopping>(phase);
}

std::optional<Ending> SupervisorState::ending() const
{
    if (const auto* windingUp = std::get_if<phase::WindingUp>(&phase)) {
        return windingUp->ending;
    }
    const auto* ended = std::get_if<phase::Ended>(&phase);
    return ended != nullptr ? std::optional(ended->ending) : std::nullopt;
}

QString SupervisorState::machine() const
{
    return rented() != nullptr ? rented()->id : QString();
}

QString SupervisorState::job() const
{
    const auto* working = vmAs<use::Working>();
    return working != nullptr ? working->job : QString();
}

Millis SupervisorState::holdUntil() const
{
    const auto* held = vmAs<use::Held>();
    if (held != nullptr) {
        return held->until;
    }
    return ending() ? flushUntil() : 0;
}

Millis SupervisorState::flushUntil() const
{
    return rented() != nullptr ? rented()->flush.until : 0;
}

bool SupervisorState::hasVmFor(vm::Purpose purpose) const
{
    return rented() != nullptr && rented()->purpose == purpose;
}

bool SupervisorState::hasVmWith(const QStringList& wanted) const
{
    // With the same list, a later choice that it fell back on is still the best to be had.
    const bool isSameList = wanted.join(u',') == gpus.join(u',');
    return hasVmFor(vm::Purpose::Stages) &&
           (isSameList || (!wanted.isEmpty() && wanted.first() == hardware));
}

bool SupervisorState::awaitsGoAhead() const
{
    return isRunning() && hasNoVm() && recovery.awayFor > 0;
}

bool SupervisorState::needsFlush() const
{
    return vmAs<use::Working>() != nullptr || vmAs<use::Unflushed>() != nullptr;
}

bool SupervisorState::hasFlushJob() const
{
    const auto* working = vmAs<use::Working>();
    return working != nullptr && working->kind == JobKind::Flush;
}

Millis SupervisorState::timeOnVm(Millis now) const
{
    return rented() != nullptr ? std::max<Millis>(0, now - rented()->rentedAt) : 0;
}

} // namespace tasuki
