#pragma once

#include "pipeline/store/Store.h"
#include "run/Planner.h"
#include "run/Risk.h"
#include "run/TransferState.h"

#include <QCoreApplication>

namespace tasuki {

class Run;

// Runs, stages and plans in the current language, for the window and tasuki-cli alike.
class RunText {
    Q_DECLARE_TR_FUNCTIONS(RunText)

public:
    // Names stages by their titles, as the window does, instead of by id.
    static Message titled(Message message, const Pipeline& pipeline);
    static QString titleOf(const QString& stageId, const Pipeline& pipeline);
    static QString nameOf(const Run& run);
    // About the finished stages whose loss was no number; empty if there are none.
    static QString ofDivergence(const Run& run);
    static QString of(State state);
    static QString of(TargetKind target);
    static QString of(Upload upload, const Store& store);
    static QString of(const StagePlan& plan);
    static QString detailsOf(const StagePlan& plan);
    static QString of(const FoundTraining& training);
    // Short, for the header; empty where it is not known.
    static QString of(const Risk& risk);
    static QString detailsOf(const Risk& risk, const Store& store);
    static QString of(const TransferState& transfer, const Store& store);
    // Empty while nothing is on its way.
    static QString ofTransfers(const Run& run);
    // For choosing one: what it is called, and what it asks of a person.
    static QString of(ColabStore store);
    static QString detailsOf(ColabStore store);
    // Such as "checkpoint 300" or "epoch 3".
    static QString nameOfSave(qint64 step, bool byEpochs, const QString& file);
    // What survives a drop or a stop, and what will be done again.
    static QString whatIsSafe(const Pipeline& pipeline, const StageStates& states);
    // What the sender of a handoff that continues has to do.
    static QString howToShare(const Run& run);

private:
    static QString whereItBegins(const StagePlan& plan);
    static QString howItGoesOn(const Stage& stage, const StageState& known, const QString& number,
                               const QString& store);
};

} // namespace tasuki
