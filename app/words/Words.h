#pragma once

#include "pipeline/source/Traits.h"
#include "run/Forecast.h"
#include "run/Record.h"

#include <QCoreApplication>

namespace tasuki {

class Run;

struct Wording {
    QString what;
    QString fix;
};

// Typed values in the current language, for the window and tasuki-cli alike.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static Wording of(const Message& message);
    // Names stages by their titles, as the window does, instead of by id.
    static Message titled(Message message, const Pipeline& pipeline);
    static QString titleOf(const QString& stageId, const Pipeline& pipeline);
    // "file:line: what fix", for a line of its own.
    static QString inFull(const Message& message);
    // The first few, a line each.
    static QString listOf(const QList<Message>& messages);
    static QString nameOf(const Run& run);
    static QString of(State state);
    static QString of(TargetKind target);
    static QString of(Upload upload);
    static QString of(const StageForecast& forecast);
    static QString detailsOf(const StageForecast& forecast);
    static QString duration(double seconds);
    static QString moment(Millis at);
    static QString sentences(QStringList parts);
    // What survives a drop or a stop, and what will be done again.
    static QString whatIsSafe(const Pipeline& pipeline, const StageStates& states);
    // A line for each reason behind a proposed stage, and for each of its script's arguments.
    static QStringList reviewOf(const QList<Message>& reasons, const QList<Argument>& arguments);
    static QString howToShare(const Project& project);

private:
    static QString howItGoesOn(const Stage& stage, const StageState::Saved& saved);
    static Wording ofInput(Code code);
    static Wording ofSource(Code code);
    static Wording ofHandoff(Code code);
    static Wording ofTarget(Code code);
    static Wording ofStage(Code code);
    static Wording ofRun(Code code);
};

} // namespace tasuki
