#include "cli/PlanCommand.h"

#include "base/Json.h"
#include "cli/Options.h"
#include "cli/Reports.h"
#include "messages/Messages.h"
#include "run/RunText.h"

namespace tasuki {

namespace {

QString actionInJson(StagePlan::Action action)
{
    switch (action) {
    case StagePlan::Action::Skip:
        return u"skip"_s;
    case StagePlan::Action::Run:
        return u"run"_s;
    case StagePlan::Action::Keep:
        return u"keep"_s;
    case StagePlan::Action::Ask:
        return u"ask"_s;
    }
    return {};
}

} // namespace

Exit PlanCommand::run(const Run& run, const Selection& typed, const Console& console)
{
    if (run.isUnderway()) {
        return console.refuse({{Code::NothingToPlan}});
    }
    if (const QList<Message> errors = run.errors(); !errors.isEmpty()) {
        return console.refuse(errors);
    }
    const auto selection = resolveSelection(run.pipeline(), typed);
    if (!selection) {
        return console.refuse({selection.error()});
    }
    const QList<StagePlan> plan = run.planFor(*selection);
    QStringList discards;
    for (const StagePlan& stage : plan) {
        discards += stage.discards;
    }
    QStringList lines{Reports::planInWords(run, plan)};
    if (!discards.isEmpty()) {
        lines << tr("These are moved to .tasuki/aside there: %1").arg(discards.join(u", "));
    }
    for (const Message& warning : run.rootWarnings()) {
        lines << u"! "_s + Messages::inFull(warning);
    }
    if (const auto question = run.rootQuestion(*selection)) {
        lines << Options::flagsFor(*question);
        lines.removeAll(QString());
    }
    if (run.statesAreCached()) {
        lines << Reports::whenConfirmed(run);
    }
    console.print(inJson(run, plan), lines.join(u'\n'));
    return Exit::Success;
}

QJsonObject PlanCommand::inJson(const Run& run, const QList<StagePlan>& plan)
{
    QJsonArray stages;
    for (const StagePlan& stage : plan) {
        const bool resumes = stage.resumes && stage.checkpoint > 0 && !stage.wasIgnored;
        stages << QJsonObject{
            {u"id"_s, run.pipeline().stages[stages.size()].id},
            {u"action"_s, actionInJson(stage.action)},
            {u"resumes_from"_s, resumes && stage.file.isEmpty() ? stage.checkpoint : QJsonValue()},
            {u"resumes_file"_s, resumes && !stage.file.isEmpty() ? stage.file : QJsonValue()},
            {u"discards"_s, toJson(stage.discards)},
            {u"reason"_s, RunText::detailsOf(stage)},
            {u"reason_code"_s, stage.why ? nameOf(stage.why->code) : QJsonValue()}};
    }
    QJsonArray warnings;
    for (const Message& warning : run.rootWarnings()) {
        warnings << describeInJson(warning);
    }
    return {{u"stages"_s, stages},
            {u"warnings"_s, warnings},
            {u"root"_s, run.destination()},
            {u"cached"_s, run.statesAreCached()},
            {u"confirmed_at"_s, Reports::confirmedAtInJson(run)},
            {u"seconds"_s, QJsonValue()},
            {u"units"_s, QJsonValue()},
            {u"balance"_s, QJsonValue()}};
}

} // namespace tasuki
