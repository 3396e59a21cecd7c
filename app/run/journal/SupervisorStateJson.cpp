#include "run/journal/SupervisorStateJson.h"

#include "base/Json.h"

namespace tasuki {

namespace {

// One list of the plain keys serves both directions.
template <typename SomeState, typename Visit>
void forEachField(SomeState& state, Visit visit)
{
    visit(u"start", state.start);
    visit(u"gpus", state.gpus);
    visit(u"serial", state.serial);
    visit(u"hardware", state.hardware);
    visit(u"fruitless_machines", state.fruitlessVms);
    visit(u"failed_stage", state.failedStage);
    visit(u"bystanders", state.others.bystanders);
    visit(u"doubt_until", state.others.doubtUntil);
    visit(u"suspects", state.others.suspects);
    visit(u"hours_limit", state.budget.hoursLimit);
    visit(u"units_limit", state.budget.unitsLimit);
    visit(u"rate", state.budget.rate);
    visit(u"spent", state.budget.spent);
    visit(u"units_spent", state.budget.unitsSpent);
}

RunPhase phaseFromJson(const QJsonObject& json)
{
    const bool isActive = json[u"active"].toBool();
    const bool isStopAsked = json[u"stopping"].toBool();
    if (const auto reason = messageFromJson(json[u"ending"])) {
        const Ending ending{*reason, json[u"flushed"].toBool()};
        return isActive ? RunPhase(phase::WindingUp{ending, isStopAsked}) : phase::Ended{ending};
    }
    if (!isActive) {
        return phase::NotStarted{};
    }
    return isStopAsked ? RunPhase(phase::Stopping{}) : phase::Running{};
}

VmUse useFromJson(const QJsonObject& json)
{
    if (const QString job = json[u"job"].toString(); !job.isEmpty()) {
        return use::Working{job};
    }
    if (json[u"dirty"].toBool()) {
        return use::Unflushed{};
    }
    const Millis until = json[u"hold_until"].toInteger();
    return until != 0 ? VmUse(use::Held{until}) : use::Idle{};
}

VmState vmFromJson(const QJsonObject& json)
{
    if (const QString id = json[u"machine"].toString(); !id.isEmpty()) {
        return vm::Rented{id, json[u"rented_at"].toInteger(), json[u"alive_at"].toInteger(),
                          json[u"progressed"].toBool(), useFromJson(json)};
    }
    const QString name = json[u"intent"].toString();
    return name.isEmpty() ? VmState(vm::None{}) : vm::Requested{name};
}

} // namespace

QJsonObject toJson(const SupervisorState& state)
{
    const vm::Rented rented = state.rented() != nullptr ? *state.rented() : vm::Rented();
    QJsonObject json{{u"active"_s, state.isActive()},
                     {u"stopping"_s, state.isStopAsked()},
                     {u"intent"_s, state.request() != nullptr ? state.request()->name : QString()},
                     {u"machine"_s, rented.id},
                     {u"rented_at"_s, rented.rentedAt},
                     {u"alive_at"_s, rented.aliveAt},
                     {u"progressed"_s, rented.hasProgressed},
                     {u"job"_s, state.job()},
                     {u"dirty"_s, state.needsFlush()},
                     {u"hold_until"_s, state.holdUntil()}};
    forEachField(state, [&](QStringView key, const auto& field) {
        json.insert(key, QJsonValue::fromVariant(QVariant::fromValue(field)));
    });
    if (const auto ending = state.ending()) {
        json[u"ending"] = toJson(ending->reason);
        json[u"flushed"] = ending->flushed;
    }
    return json;
}

SupervisorState supervisorStateFromJson(const QJsonObject& json)
{
    SupervisorState state{.phase = phaseFromJson(json), .vm = vmFromJson(json)};
    forEachField(state, [&]<typename Field>(QStringView key, Field& field) {
        field = json[key].toVariant().value<Field>();
    });
    return state;
}

} // namespace tasuki
