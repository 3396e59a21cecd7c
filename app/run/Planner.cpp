#include "run/Planner.h"

#include "pipeline/bundle/JobPlan.h"

#include <algorithm>

namespace tasuki {

namespace {

using Action = StagePlan::Action;

bool isAnEdit(const std::optional<Message>& reason)
{
    return reason && (reason->code == Code::DefinitionChanged || reason->code == Code::EnvChanged ||
                      reason->code == Code::InputChanged);
}

class Planner {
public:
    Planner(const Pipeline& pipeline, StageStates states, const Selection& selection)
        : m_stages(pipeline.stages), m_states(std::move(states)), m_selection(selection)
    {
        const QString chosen = selection.only.isEmpty() ? selection.from : selection.only;
        const auto found = std::ranges::find(m_stages, chosen, &Stage::id);
        m_forces = found != m_stages.end();
        m_first = m_forces ? found - m_stages.begin() : 0;
        m_last = selection.only.isEmpty() ? m_stages.size() - 1 : m_first;
    }

    QList<StagePlan> run(bool freshMachine)
    {
        QList<StagePlan> result(m_stages.size());
        QString earlierRuns;
        for (qsizetype i = 0; i < m_stages.size(); ++i) {
            const bool isSelected = i >= m_first && i <= m_last;
            if (!isSelected && m_selection.keep.contains(m_stages[i].id)) {
                result[i].action =
                    ofWork(i, earlierRuns).action == Action::Keep ? Action::Keep : Action::Skip;
            } else if (isSelected && m_stages[i].enabled && !m_stages[i].perVm) {
                result[i] = ofWork(i, earlierRuns);
                addCheckpoint(result[i], i, earlierRuns);
                if (earlierRuns.isEmpty() && runs(result[i]) && !refetchesSameCommit(i)) {
                    earlierRuns = m_stages[i].id;
                }
            }
        }
        addPerVmStages(result, freshMachine);
        return result;
    }

private:
    // A per_vm stage is wanted by the work after it, or for its own sake when there is none.
    void addPerVmStages(QList<StagePlan>& result, bool freshMachine) const
    {
        std::optional<bool> laterWorkRuns;
        for (qsizetype i = m_last; i >= 0; --i) {
            const Stage& stage = m_stages[i];
            if (stage.enabled && !stage.perVm && i >= m_first) {
                laterWorkRuns = laterWorkRuns.value_or(false) || runs(result[i]);
            } else if (stage.enabled && stage.perVm) {
                const bool isUndone = freshMachine || stateOf(i).state != State::Done;
                if (isForced(i) || (isUndone && laterWorkRuns.value_or(true))) {
                    result[i] = {Action::Run,
                                 Message{isForced(i) ? Code::Forced : Code::OncePerVm}};
                }
            }
        }
    }

    static bool runs(const StagePlan& it)
    {
        return it.action == Action::Run || it.action == Action::Ask;
    }

    [[nodiscard]] StageState stateOf(qsizetype i) const { return m_states.value(m_stages[i].id); }

    [[nodiscard]] bool isForced(qsizetype i) const
    {
        return m_forces && i >= m_first && !m_selection.keep.contains(m_stages[i].id);
    }

    [[nodiscard]] bool refetchesSameCommit(qsizetype i) const
    {
        const StageState known = stateOf(i);
        return m_stages[i].hf && known.state != State::Pending && !known.isEdited;
    }

    void addCheckpoint(StagePlan& next, qsizetype i, const QString& earlierRuns) const
    {
        const StageState known = stateOf(i);
        if (next.action == Action::Run && !m_stages[i].checkpoints.isEmpty()) {
            next.checkpoint = known.saved.checkpoint;
            next.resumes =
                m_selection.resume || (!isForced(i) && !known.isEdited && earlierRuns.isEmpty() &&
                                       known.state != State::Outdated);
        }
    }

    [[nodiscard]] bool hasWorkToLose(qsizetype i) const
    {
        const StageState known = stateOf(i);
        const bool isUnfinished = known.state == State::Interrupted || known.state == State::Failed;
        return m_stages[i].enabled && !m_stages[i].perVm &&
               (known.state == State::Done ||
                (isUnfinished && known.saved.checkpoint > 0 && !m_selection.resume));
    }

    [[nodiscard]] StagePlan ofWork(qsizetype i, const QString& earlierRuns) const
    {
        const StageState known = stateOf(i);
        const bool isCurrent = known.state == State::Done && earlierRuns.isEmpty();
        const bool hasResult = known.state != State::Pending && known.state != State::Running &&
                               known.state != State::Interrupted;
        if (isForced(i)) {
            return {Action::Run, Message{Code::Forced}};
        }
        if (isCurrent) {
            return {};
        }
        if (hasResult && m_selection.keep.contains(known.id)) {
            return {Action::Keep};
        }
        if (known.state == State::Done) {
            return {Action::Run, Message{Code::EarlierWillRun, {earlierRuns}}};
        }
        if (known.state == State::Damaged && earlierRuns.isEmpty() && !m_stages[i].hf) {
            for (qsizetype later = i + 1; later < m_stages.size(); ++later) {
                if (hasWorkToLose(later)) {
                    return {Action::Ask,
                            Message{Code::DamageDecision, {known.id, stateOf(later).id}}};
                }
            }
        }
        return {Action::Run, known.reason.value_or(Message{Code::NeverRan})};
    }

    QList<Stage> m_stages;
    StageStates m_states;
    Selection m_selection;
    bool m_forces = false;
    qsizetype m_first = 0;
    qsizetype m_last = 0;
};

} // namespace

StageStates withEdits(const Project& project, StageStates known)
{
    for (const Stage& stage : project.pipeline.stages) {
        StageState& it = known[stage.id];
        it.id = stage.id;
        if (it.state == State::Pending) {
            it.reason = stage.enabled ? std::nullopt : std::optional(Message{Code::StageDisabled});
        }
        if (it.fingerprint.isEmpty()) {
            continue;
        }
        const auto change = fingerprintChange(it.fingerprint, fingerprintOf(project, stage));
        const bool hasResult = it.state == State::Done || it.state == State::Damaged;
        it.isEdited = change.has_value();
        if ((change && hasResult) || isAnEdit(it.reason)) {
            it.state = change ? State::Outdated : State::Done;
            it.reason = change;
        }
    }
    return known;
}

QList<StagePlan> planStart(const Pipeline& pipeline, const StageStates& states,
                           const Selection& selection, bool freshMachine)
{
    return Planner(pipeline, states, selection).run(freshMachine);
}

} // namespace tasuki
