#include "run/Memory.h"

#include "base/Json.h"

namespace tasuki {

namespace {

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
    visit(u"doubtful", memory.doubtful);
    visit(u"suspects", memory.suspects);
    visit(u"machine", memory.machine);
    visit(u"hardware", memory.hardware);
    visit(u"rented_at", memory.rentedAt);
    visit(u"spent", memory.spent);
    visit(u"progressed", memory.progressed);
    visit(u"fruitless_machines", memory.fruitlessMachines);
    visit(u"job", memory.job);
    visit(u"dirty", memory.dirty);
    visit(u"failed_stage", memory.failedStage);
    visit(u"hold_until", memory.holdUntil);
}

} // namespace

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
