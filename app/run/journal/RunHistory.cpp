#include "run/journal/RunHistory.h"

#include "base/EnumNames.h"
#include "base/Json.h"

namespace tasuki {

QJsonObject RunHistory::startEntry(const Project& project, const Selection& selection)
{
    QJsonArray stages;
    for (const Stage& stage : project.pipeline.stages) {
        stages << QJsonObject{{u"id"_s, stage.id},
                              {u"title"_s, toJson(stage.title)},
                              {u"checkpoints"_s, stage.checkpoints},
                              {u"hf"_s, stage.hf.has_value()},
                              {u"per_vm"_s, stage.perVm},
                              {u"enabled"_s, stage.enabled}};
    }
    return {{u"start"_s, QJsonObject{{u"name"_s, project.pipeline.name},
                                     {u"root"_s, project.root},
                                     {u"from"_s, selection.from},
                                     {u"only"_s, selection.only},
                                     {u"keep"_s, toJson(selection.keep)},
                                     {u"resume"_s, selection.resume},
                                     {u"fresh"_s, selection.fresh},
                                     {u"target"_s, nameOf(project.pipeline.target)},
                                     {u"remote"_s, toJson(project.pipeline.targetConfig)},
                                     {u"high_mem"_s, project.pipeline.highMem},
                                     {u"secrets"_s, toJson(project.pipeline.secrets)},
                                     {u"stages"_s, stages}}}};
}

QJsonObject RunHistory::stateEntry(const SupervisorState& state)
{
    return {{u"memory"_s, toJson(state)}};
}

QJsonObject RunHistory::noticeEntry(const Notice& notice)
{
    return {{u"notice"_s, toJson(notice.message)}, {u"warning"_s, notice.isWarning}};
}

QJsonObject RunHistory::eventEntry(const QJsonObject& event)
{
    return {{u"event"_s, event}};
}

void RunHistory::apply(const QJsonObject& entry)
{
    const Millis at = entry[u"at"].toInteger();
    if (entry.contains(u"start")) {
        startedAt = at;
        applyStart(entry[u"start"].toObject());
    } else if (entry.contains(u"memory")) {
        applySupervisorState(supervisorStateFromJson(entry[u"memory"].toObject()), at);
    } else if (const auto message = messageFromJson(entry[u"notice"])) {
        applyNotice({*message, entry[u"warning"].toBool()}, at);
    } else if (entry.contains(u"event")) {
        applyEvent(entry[u"event"].toObject(), at);
    }
}

void RunHistory::applyStart(const QJsonObject& start)
{
    if (std::exchange(root, start[u"root"].toString()) != root) {
        states.clear();
        inventory = {};
        m_seenOnMachine.clear();
        confirmedAt = 0;
    }
    selection = {start[u"from"].toString(), start[u"only"].toString(), toStrings(start[u"keep"]),
                 start[u"resume"].toBool(), start[u"fresh"].toBool()};
    pipeline = {.name = start[u"name"].toString(),
                .target =
                    fromName<TargetKind>(start[u"target"].toString()).value_or(TargetKind::Colab),
                .highMem = start[u"high_mem"].toBool(),
                .targetConfig = targetConfigFromJson(start[u"remote"]),
                .secrets = toStrings(start[u"secrets"])};
    for (const QJsonValue json : start[u"stages"].toArray()) {
        Stage stage{.id = json[u"id"].toString(),
                    .hf = json[u"hf"].toBool() ? std::optional(HubSource()) : std::nullopt,
                    .checkpoints = json[u"checkpoints"].toString(),
                    .perVm = json[u"per_vm"].toBool(),
                    .enabled = json[u"enabled"].toBool()};
        stage.title = toTextMap(json[u"title"]);
        pipeline.stages << stage;
    }
}

void RunHistory::applySupervisorState(const SupervisorState& next, Millis at)
{
    if (next.job != state.job) {
        events = 0;
        pieces.clear();
        leftovers.reset();
        step.clear();
        openAttempt.clear();
        openStage.clear();
        for (StageState state : std::as_const(states).values()) {
            if (state.state == State::Running) {
                state.state = State::Interrupted;
                state.reason = Message{Code::CutOff};
                applyState(state, at);
            }
        }
    }
    if (next.machine != state.machine && !next.ending) {
        for (const Stage& stage : std::as_const(pipeline.stages)) {
            if (stage.perVm && states.contains(stage.id)) {
                states[stage.id] = {stage.id};
            }
        }
    }
    if (next.machine != state.machine) {
        for (const QString& id : std::exchange(m_seenOnMachine, {})) {
            Upload& upload = states[id].saved.upload;
            upload = upload == Upload::Uploading ? Upload::Unconfirmed : upload;
        }
    }
    signalIsLost = signalIsLost && next.active && next.machine == state.machine;
    state = next;
}

void RunHistory::applyNotice(const Notice& notice, Millis at)
{
    timeline << TimelineEntry{at, notice};
    const Code code = notice.message.code;
    signalIsLost = code == Code::NoSignal || (signalIsLost && code != Code::SignalBack);
    if (code == Code::Leftovers || code == Code::LeftoversEnded) {
        leftovers = code == Code::Leftovers ? std::optional(notice.message) : std::nullopt;
        return;
    }
    const Code alerted = alert ? std::get<Notice>(alert->what).message.code : Code::RunStarted;
    // A drop is still the news while its replacement is being rented.
    const bool isAside = code == Code::NoSignal || code == Code::OrphanVm ||
                         (code == Code::GpuSkipped && alerted == Code::SessionDropped);
    if (notice.isWarning && !isAside) {
        alert = timeline.constLast();
    } else if (code == Code::RunStarted ||
               (code == Code::SignalBack && rowOf(alerted).kind == MessageKind::Setup) ||
               (code == Code::DriveMounted && alerted != Code::RateUnknown)) {
        alert.reset();

    } else if (code == Code::GpusTaken) {
        clearAlert(Code::WaitingForGpus);
    } else if (code == Code::VmRented) {
        clearAlert(UntilRented);
    }
}

void RunHistory::clearAlert(Code outlived)
{
    if (alert && std::get<Notice>(alert->what).message.code == outlived) {
        alert.reset();
    }
}

void RunHistory::clearAlert(MessageTrait outlived)
{
    if (alert && rowOf(std::get<Notice>(alert->what).message.code).has(outlived)) {
        alert.reset();
    }
}

void RunHistory::applyEvent(const QJsonObject& event, Millis at)
{
    ++events;
    const QString kind = event[u"event"].toString();
    if (kind == u"stages") {
        for (const QJsonValue json : event[u"stages"].toArray()) {
            applyState(StageState::fromJson(json), at);
        }
    } else if (kind == u"step") {
        step = event[u"step"].toString();
    } else if (kind == u"inventory") {
        inventory = event;
        inventoryAt = at;
    } else if (kind == u"piece") {
        pieces << event;
    } else if (kind == u"attempt_started") {
        openStage = lastStage = event[u"id"].toString();
        openAttempt = event[u"attempt"].toString();
        openedAt = at;
        attempts[openStage] << openAttempt;
        clearAlert(Code::SessionDropped);
    } else if (kind == u"attempt_ended") {
        openAttempt.clear();
        openStage.clear();
        clearAlert(UntilAttemptEnds);
    } else if (const auto reason = messageFromJson(event[u"reason"]); reason) {
        applyNotice({*reason, kind == u"warning"}, at);
    } else {
        applySaving(kind, event);
    }
    if (step != u"checks" && !states.isEmpty()) {
        confirmedAt = at;
    }
}

void RunHistory::applySaving(const QString& kind, const QJsonObject& event)
{
    if (kind == u"flushed") {
        for (const QString& id : std::as_const(m_seenOnMachine)) {
            StageState::Saved& saved = states[id].saved;
            saved.checkpointOnDrive = saved.checkpoint;
            saved.upload = saved.upload == Upload::None ? Upload::None : Upload::OnDrive;
        }
    }
    const auto stage = states.find(event[u"id"].toString());
    if (stage == states.end()) {
        return;
    }
    m_seenOnMachine << stage.key();
    StageState::Saved& saved = stage->saved;
    const qint64 checkpoint = event[u"step"].toInteger();
    const Upload upload = fromName<Upload>(event[u"upload"].toString()).value_or(Upload::None);
    if (kind == u"resumed") {
        saved = {.checkpoint = checkpoint};
    } else if (kind == u"progress") {
        saved.checkpoint = std::max(saved.checkpoint, checkpoint);
    } else if (kind == u"bytes") {
        saved.bytesFetched = event[u"done"].toInteger();
        saved.bytesToFetch = event[u"total"].toInteger();
    } else if (kind == u"upload" && !event.contains(u"step")) {
        saved.upload = upload;
    } else if (upload == Upload::OnDrive) {
        saved.checkpointOnDrive = std::max(saved.checkpointOnDrive, checkpoint);
    }
}

void RunHistory::applyState(StageState state, Millis at)
{
    state.saved = states.value(state.id).saved;
    if (state.state != State::Done && state.state != State::Outdated) {
        state.saved.upload = Upload::None;
    }
    const StageState old = std::exchange(states[state.id], state);
    if (state.state != State::Pending &&
        (old.state != state.state || old.attempt != state.attempt)) {
        timeline << TimelineEntry{at, state};
    }
}

} // namespace tasuki
