// Lets test_planner.py ask the app's planner thousands of questions in one process: a line of JSON
// in, a line of JSON out. It keeps a journal, as the app does for a root that it cannot look at.
#include "base/Json.h"
#include "pipeline/bundle/JobPlan.h"
#include "run/Planner.h"
#include "run/journal/RunHistory.h"

#include <QCoreApplication>
#include <QFile>

using namespace tasuki;

namespace {

QJsonArray inJson(const Pipeline& pipeline, const QList<StagePlan>& plan)
{
    const QStringList actions{u"skip"_s, u"run"_s, u"keep"_s, u"ask"_s};
    QJsonArray stages;
    for (const StagePlan& stage : plan) {
        stages << QJsonObject{{u"id"_s, pipeline.stages[stages.size()].id},
                              {u"action"_s, actions[static_cast<qsizetype>(stage.action)]},
                              {u"step"_s, stage.resumes ? stage.checkpoint : 0},
                              {u"remade"_s, stage.isRemade},
                              {u"spared"_s, stage.finishedTrainings},
                              {u"discards"_s, toJson(stage.discards)},
                              {u"why"_s, toJson(stage.why)}};
    }
    return stages;
}

QJsonObject answer(const QJsonObject& request, RunHistory& history, Project& project)
{
    const Selection selection{request[u"from"].toString(), request[u"only"].toString(),
                              toStrings(request[u"keep"]), request[u"resume"].toBool()};
    if (request.contains(u"path")) {
        project = loadProject({request[u"path"].toString()}, request[u"home"].toString());
        if (!project.errors.isEmpty()) {
            return {{u"error"_s, toJson(project.errors.first())}};
        }
        return compilePlan(project, {request[u"start"].toString(), u"probe"_s, selection});
    }
    if (request.contains(u"journal")) {
        history.apply(RunHistory::startEntry(project, selection));
        for (const QJsonValue entry : request[u"journal"].toArray()) {
            history.apply(entry.toObject());
        }
        return {};
    }
    if (request.contains(u"forget")) {
        history = {};
        return {};
    }
    StageStates inspected;
    for (const QJsonValue json : request[u"status"].toArray()) {
        StageState state = StageState::fromJson(json);
        state.saved = history.states.value(state.id).saved;
        inspected.insert(state.id, state);
    }
    const auto plan = [&](const StageStates& states) {
        return inJson(project.pipeline, planStart(project.pipeline, withEdits(project, states),
                                                  selection, request[u"fresh_machine"].toBool()));
    };
    return {{u"inspected"_s, plan(inspected)}, {u"remembered"_s, plan(history.states)}};
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication app(argc, argv);
    QFile input;
    QFile output;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly)) {
        return 1;
    }
    RunHistory history;
    Project project;
    for (QByteArray line = input.readLine(); !line.isEmpty(); line = input.readLine()) {
        output.write(compact(answer(parseObject(line), history, project)) + '\n');
        output.flush();
    }
    return 0;
}
