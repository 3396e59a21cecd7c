#include "run/supervisor/SupervisorState.h"

namespace tasuki {

std::optional<Message> Ending::flushWarning() const
{
    return flushed || reason.code == Code::FlushUnconfirmed
               ? std::nullopt
               : std::optional(Message{Code::NotFlushed});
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
    return held != nullptr ? held->until : 0;
}

bool SupervisorState::needsFlush() const
{
    return vmAs<use::Working>() != nullptr || vmAs<use::Unflushed>() != nullptr;
}

Millis SupervisorState::timeOnVm(Millis now) const
{
    return rented() != nullptr ? now - rented()->rentedAt : 0;
}

} // namespace tasuki
