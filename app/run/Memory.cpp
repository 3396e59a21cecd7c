#include "run/Memory.h"

#include "base/Json.h"

namespace tasuki {

namespace {

constexpr double kHour = 3'600'000;

// One list of keys serves both directions.
template <typename SomeMemory, typename Visit>
void forEachField(SomeMemory& memory, Visit visit)
{
    visit(u"active", memory.active);
    visit(u"start", memory.start);
    visit(u"gpus", memory.gpus);
    visit(u"stopping", memory.stopping);
    visit(u"serial", memory.serial);
    visit(u"intent", memory.intent);
    visit(u"bystanders", memory.bystanders);
    visit(u"doubt_until", memory.doubtUntil);
    visit(u"suspects", memory.suspects);
    visit(u"machine", memory.machine);
    visit(u"hardware", memory.hardware);
    visit(u"rented_at", memory.rentedAt);
    visit(u"alive_at", memory.aliveAt);
    visit(u"rate", memory.rate);
    visit(u"spent", memory.spent);
    visit(u"units_spent", memory.unitsSpent);
    visit(u"hours_limit", memory.hoursLimit);
    visit(u"units_limit", memory.unitsLimit);
    visit(u"progressed", memory.progressed);
    visit(u"fruitless_machines", memory.fruitlessMachines);
    visit(u"job", memory.job);
    visit(u"dirty", memory.dirty);
    visit(u"failed_stage", memory.failedStage);
    visit(u"hold_until", memory.holdUntil);
}

} // namespace

Millis Memory::timeUsed(Millis now) const
{
    return spent + (machine.isEmpty() ? 0 : now - rentedAt);
}

double Memory::unitsUsed(Millis now) const
{
    return unitsSpent + rate * static_cast<double>(timeUsed(now) - spent) / kHour;
}

std::optional<Millis> Memory::timeLeft(Millis now) const
{
    constexpr double kForever = 1e9;
    double hours =
        hoursLimit > 0 ? hoursLimit - static_cast<double>(timeUsed(now)) / kHour : kForever;
    if (unitsLimit > 0 && rate > 0) {
        hours = std::min(hours, (unitsLimit - unitsUsed(now)) / rate);
    }
    return hours < kForever ? std::optional(static_cast<Millis>(hours * kHour)) : std::nullopt;
}

QJsonObject toJson(const Memory& memory)
{
    QJsonObject json;
    forEachField(memory, [&](QStringView key, const auto& field) {
        json.insert(key, QJsonValue::fromVariant(QVariant::fromValue(field)));
    });
    if (memory.ending) {
        json[u"ending"] = toJson(memory.ending->reason);
        json[u"flushed"] = memory.ending->flushed;
    }
    return json;
}

Memory memoryFromJson(const QJsonObject& json)
{
    Memory memory;
    forEachField(memory, [&]<typename Field>(QStringView key, Field& field) {
        field = json[key].toVariant().value<Field>();
    });
    if (const auto reason = messageFromJson(json[u"ending"])) {
        memory.ending = Ending{*reason, json[u"flushed"].toBool()};
    }
    return memory;
}

} // namespace tasuki
