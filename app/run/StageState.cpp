#include "run/StageState.h"

#include "base/EnumNames.h"
#include "base/Json.h"

#include <QJsonArray>

namespace tasuki {

namespace {

std::optional<StageEvidence::Checkpoints> checkpointsFromJson(const QJsonValue& json)
{
    if (!json.isObject()) {
        return std::nullopt;
    }
    return StageEvidence::Checkpoints{.folder = json[u"folder"].toString(),
                                      .names = toStrings(json[u"names"]),
                                      .unusable = toStrings(json[u"unusable"]),
                                      .intact = json[u"intact"].toInteger()};
}

std::optional<StageEvidence> evidenceFromJson(const QJsonValue& json)
{
    if (!json.isObject()) {
        return std::nullopt;
    }
    QList<QJsonObject> madeWith;
    for (const QJsonValue fingerprint : json[u"made_with"].toArray()) {
        madeWith << fingerprint.toObject();
    }
    const QJsonValue builtOn = json[u"built_on"];
    return StageEvidence{.perVm = json[u"per_vm"].toBool(),
                         .result = json[u"result"].toString(),
                         .madeWith = madeWith,
                         .builtOn =
                             builtOn.isObject() ? std::optional(builtOn.toObject()) : std::nullopt,
                         .damage = messageFromJson(json[u"damage"]),
                         .missingOutput = json[u"missing_output"].toString(),
                         .pinnedSource = toStrings(json[u"pinned_source"]),
                         .pinnedCommit = json[u"pinned_commit"].toString(),
                         .checkpoints = checkpointsFromJson(json[u"checkpoints"])};
}

} // namespace

StageState StageState::fromJson(const QJsonValue& json)
{
    return {.id = json[u"id"].toString(),
            .state = fromName<State>(json[u"state"].toString()).value_or(State::Pending),
            .reason = messageFromJson(json[u"reason"]),
            .attempt = json[u"attempt"].toString(),
            .fingerprint = json[u"fingerprint"].toObject(),
            .seconds = json[u"seconds"].toDouble(),
            .files = json[u"files"].toInteger(),
            .bytes = json[u"bytes"].toInteger(),
            .evidence = evidenceFromJson(json[u"evidence"])};
}

} // namespace tasuki
