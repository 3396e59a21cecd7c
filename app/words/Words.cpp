#include "words/Words.h"

#include "run/Run.h"
#include "words/Language.h"

#include <QRegularExpression>

namespace tasuki {

namespace {

// In one pass, so that a %2 in a file's name stays as it is.
QString fill(const QString& pattern, const QStringList& args)
{
    static const QRegularExpression placeholder(u"%([1-9])"_s);
    QString text;
    qsizetype copied = 0;
    for (const auto& match : placeholder.globalMatch(pattern)) {
        text += pattern.mid(copied, match.capturedStart() - copied);
        text += args.value(match.captured(1).toInt() - 1);
        copied = match.capturedEnd();
    }
    return text + pattern.mid(copied);
}

// 1, 2, 3, 5 becomes "1–3, 5".
QString ranges(const QList<qsizetype>& numbers)
{
    QStringList parts;
    for (qsizetype first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) {
            ++last;
        }
        parts << (first == last ? QString::number(numbers[first])
                                : u"%1–%2"_s.arg(numbers[first]).arg(numbers[last]));
    }
    return parts.join(u", ");
}

} // namespace

Wording Words::of(const Message& message)
{
    for (const auto chapter : {ofInput, ofSource, ofHandoff, ofTarget, ofStage, ofRun}) {
        if (const Wording wording = chapter(message.code); !wording.what.isEmpty()) {
            return {fill(wording.what, message.args).trimmed(), fill(wording.fix, message.args)};
        }
    }
    return {};
}

Message Words::titled(Message message, const Pipeline& pipeline)
{
    const QList<Code> aboutAStage{Code::StageFailed,     Code::DamageDecision,     Code::CannotKeep,
                                  Code::EarlierRanAgain, Code::EarlierWillRun,     Code::Stalled,
                                  Code::EphemeralWrite,  Code::CheckpointsSetAside};
    const qsizetype ids =
        message.code == Code::DamageDecision ? 2 : aboutAStage.count(message.code);
    for (qsizetype i = 0; i < std::min(ids, message.args.size()); ++i) {
        message.args[i] = titleOf(message.args[i], pipeline);
    }
    return message;
}

QString Words::titleOf(const QString& stageId, const Pipeline& pipeline)
{
    const auto stage = std::ranges::find(pipeline.stages, stageId, &Stage::id);
    return stage == pipeline.stages.end() ? stageId : stage->titleIn(currentLanguage());
}

QString Words::inFull(const Message& message)
{
    const Wording wording = of(message);
    QString place = message.file;
    if (message.cell > 0) {
        place = tr("%1, cell %2, line %3")
                    .arg(place, QString::number(message.cell), QString::number(message.line));
    } else if (message.line > 0) {
        place += u":%1"_s.arg(message.line);
    }
    return (place.isEmpty() ? place : place + u": "_s) + sentences({wording.what, wording.fix});
}

QString Words::listOf(const QList<Message>& messages)
{
    constexpr qsizetype kListed = 4;
    QStringList lines;
    for (const Message& message : messages.mid(0, kListed)) {
        lines << inFull(message);
    }
    if (const auto more = static_cast<int>(messages.size() - kListed); more > 0) {
        lines << tr("…and %n more.", nullptr, more);
    }
    return lines.join(u'\n');
}

QString Words::nameOf(const Run& run)
{
    if (run.key().download.isWanted()) {
        return tr("%1 (download)").arg(run.name());
    }
    return run.key().isRehearsal ? tr("%1 (rehearsal)").arg(run.name()) : run.name();
}

QString Words::of(State state)
{
    switch (state) {
    case State::Pending:
        return tr("Pending");
    case State::Running:
        return tr("Running");
    case State::Done:
        return tr("Done");
    case State::Interrupted:
        return tr("Interrupted");
    case State::Failed:
        return tr("Failed");
    case State::Outdated:
        return tr("Outdated");
    case State::Damaged:
        return tr("Damaged");
    }
    return {};
}

QString Words::of(TargetKind target)
{
    return QStringList{u"Google Colab"_s, tr("This PC"), tr("SSH server"), u"Vertex AI"_s}.value(
        static_cast<qsizetype>(target));
}

QString Words::of(const StageForecast& forecast)
{
    switch (forecast.action) {
    case StageForecast::Action::Skip:
        return tr("Skip");
    case StageForecast::Action::Run:
        return tr("Run");
    case StageForecast::Action::Keep:
        return tr("Keep");
    case StageForecast::Action::Ask:
        return tr("Ask you");
    }
    return {};
}

QString Words::duration(double seconds)
{
    const qint64 whole = qRound64(seconds);
    if (whole >= 3600) {
        return tr("%1 h %2 min").arg(whole / 3600).arg(whole % 3600 / 60);
    }
    return whole >= 60 ? tr("%1 min").arg(whole / 60) : tr("%1 s").arg(whole);
}

QString Words::moment(Millis at)
{
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(at);
    return time.toString(time.date() == QDate::currentDate() ? u"HH:mm" : u"yyyy-MM-dd HH:mm");
}

QString Words::sentences(QStringList parts)
{
    parts.removeAll(QString());
    QString text;
    for (const QString& part : std::as_const(parts)) {
        text += text.isEmpty() || text.endsWith(u'。') ? part : u' ' + part;
    }
    return text;
}

QString Words::of(Upload upload)
{
    switch (upload) {
    case Upload::None:
        return {};
    case Upload::Uploading:
        return tr("uploading");
    case Upload::OnDrive:
        return tr("on Drive");
    case Upload::Unconfirmed:
        return tr("unconfirmed");
    }
    return {};
}

QString Words::detailsOf(const StageForecast& forecast)
{
    QString checkpoint;
    if (forecast.checkpoint > 0) {
        checkpoint = (forecast.resumes ? tr("It resumes from checkpoint %1.")
                                       : tr("It starts fresh; checkpoint %1 is moved aside."))
                         .arg(forecast.checkpoint);
    }
    return sentences({forecast.why ? of(*forecast.why).what : QString(), checkpoint});
}

QString Words::whatIsSafe(const Pipeline& pipeline, const StageStates& states)
{
    if (!traitsOf(pipeline.target).hasDrive) {
        return tr("Finished stages and checkpoints are saved, and the run goes on from them.");
    }
    QList<qsizetype> safe;
    QList<qsizetype> doubtful;
    QString cutOff;
    for (qsizetype i = 0; i < pipeline.stages.size(); ++i) {
        const StageState known = states.value(pipeline.stages[i].id);
        if (known.state == State::Done && !pipeline.stages[i].perVm) {
            (known.saved.upload == Upload::OnDrive ? safe : doubtful) << i + 1;
        } else if (known.state == State::Interrupted && !pipeline.stages[i].perVm) {
            cutOff = howItGoesOn(pipeline.stages[i], known.saved).arg(i + 1);
        }
    }
    QStringList parts;
    if (!safe.isEmpty()) {
        parts << (safe.size() == 1 ? tr("Stage %1 is safe on Drive.")
                                   : tr("Stages %1 are safe on Drive."))
                     .arg(ranges(safe));
    }
    if (!doubtful.isEmpty()) {
        parts
            << tr("Finished, but not confirmed on Drive: stage %1. What is missing will run again.")
                   .arg(ranges(doubtful));
    }
    if (parts.isEmpty()) {
        parts << tr("No stage has finished yet.");
    }
    return sentences(parts << cutOff);
}

// With one placeholder left, for the stage's number.
QString Words::howItGoesOn(const Stage& stage, const StageState::Saved& saved)
{
    if (stage.hf) {
        return tr("Stage %1 fetches only what is not on Drive.");
    }
    if (saved.checkpointOnDrive > 0) {
        return tr("Stage %2 resumes from checkpoint %1, which is on Drive, or a later one.")
            .arg(saved.checkpointOnDrive);
    }
    if (saved.checkpoint > 0) {
        return tr("Stage %2 resumes from checkpoint %1 if that reached Drive, else from earlier.")
            .arg(saved.checkpoint);
    }
    return tr("Stage %1 restarts from the beginning.");
}

} // namespace tasuki
