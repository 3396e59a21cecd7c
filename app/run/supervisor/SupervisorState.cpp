#include "run/supervisor/SupervisorState.h"

#include "base/Json.h"

namespace tasuki {

namespace {

constexpr double kHour = 3'600'000;

// One list of keys serves both directions.
template <typename SomeState, typename Visit>
void forEachField(SomeState& state, Visit visit)
{
    visit(u"active", state.active);
    visit(u"start", state.start);
    visit(u"gpus", state.gpus);
    visit(u"stopping", state.stopping);
    visit(u"serial", state.serial);
    visit(u"intent", state.intent);
    visit(u"bystanders", state.bystanders);
    visit(u"doubt_until", state.doubtUntil);
    visit(u"suspects", state.suspects);
    visit(u"machine", state.machine);
    visit(u"hardware", state.hardware);
    visit(u"rented_at", state.rentedAt);
    visit(u"alive_at", state.aliveAt);
    visit(u"rate", state.rate);
    visit(u"spent", state.spent);
    visit(u"units_spent", state.unitsSpent);
    visit(u"hours_limit", state.hoursLimit);
    visit(u"units_limit", state.unitsLimit);
    visit(u"progressed", state.progressed);
    visit(u"fruitless_machines", state.fruitlessMachines);
    visit(u"job", state.job);
    visit(u"dirty", state.dirty);
    visit(u"failed_stage", state.failedStage);
    visit(u"hold_until", state.holdUntil);
}

} // namespace

Millis SupervisorState::timeUsed(Millis now) const
{
    return spent + (machine.isEmpty() ? 0 : now - rentedAt);
}

double SupervisorState::unitsUsed(Millis now) const
{
    return unitsSpent + rate * static_cast<double>(timeUsed(now) - spent) / kHour;
}

std::optional<Millis> SupervisorState::timeLeft(Millis now) const
{
    constexpr double kForever = 1e9;
    double hours =
        hoursLimit > 0 ? hoursLimit - static_cast<double>(timeUsed(now)) / kHour : kForever;
    if (unitsLimit > 0 && rate > 0) {
        hours = std::min(hours, (unitsLimit - unitsUsed(now)) / rate);
    }
    return hours < kForever ? std::optional(static_cast<Millis>(hours * kHour)) : std::nullopt;
}

QJsonObject toJson(const SupervisorState& state)
{
    QJsonObject json;
    forEachField(state, [&](QStringView key, const auto& field) {
        json.insert(key, QJsonValue::fromVariant(QVariant::fromValue(field)));
    });
    if (state.ending) {
        json[u"ending"] = toJson(state.ending->reason);
        json[u"flushed"] = state.ending->flushed;
    }
    return json;
}

SupervisorState supervisorStateFromJson(const QJsonObject& json)
{
    SupervisorState state;
    forEachField(state, [&]<typename Field>(QStringView key, Field& field) {
        field = json[key].toVariant().value<Field>();
    });
    if (const auto reason = messageFromJson(json[u"ending"])) {
        state.ending = Ending{*reason, json[u"flushed"].toBool()};
    }
    return state;
}

} // namespace tasuki
