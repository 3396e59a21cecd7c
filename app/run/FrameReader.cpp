#include "run/FrameReader.h"
#include "base/Json.h"

#include <QFileInfo>

namespace tasuki {

namespace {

using Why = report::FollowEnded::Why;

FrameContents endingWith(Why why)
{
    return {{Report{report::FollowEnded{why}}}};
}

Ending endingOf(const QJsonObject& finishedEvent)
{
    const bool isOk = finishedEvent[u"result"] == u"ok"_s;
    const Message plain{isOk ? Code::RunFinished : Code::RunStopped};
    return {messageFromJson(finishedEvent[u"reason"]).value_or(plain),
            finishedEvent[u"flushed"].toBool()};
}

FrameContents digestEvent(const QJsonObject& event, const RunHistory& history)
{
    FrameContents digest{.event = event};
    const QString kind = event[u"event"].toString();
    if (kind == u"progress") {
        digest.inputs << input::Progress{};
    } else if (kind == u"finished") {
        // Not journalled: the supervisor's answer to it ends the job.
        return {{input::JobFinished{endingOf(event)}}};
    }
    for (const QJsonValue json : event[u"stages"].toArray()) {
        const StageState state = StageState::fromJson(json);
        if (state.state == State::Failed &&
            history.states.value(state.id).state == State::Running) {
            digest.inputs << input::StageFailed{state.id};
        }
    }
    return digest;
}

Why whyItEnded(const QString& word)
{
    if (word == u"window") {
        return Why::Window;
    }
    return word == u"runner_died" ? Why::RunnerDied : Why::Gap;
}

} // namespace

FrameContents FrameReader::digest(const Frame& frame, const RunHistory& history)
{
    if (frame.type() == u"alive") {
        return {{input::Signal{}}};
    }
    if (frame.type() == u"refused") {
        return endingWith(Why::Broken);
    }
    const QString why = frame.header[u"why"].toString();
    FrameContents digest;
    if (why == u"no_job") {
        digest = endingWith(Why::NoJob);
    } else if (!isInStep(frame, history)) {
        digest = endingWith(Why::Gap);
    } else if (frame.type() == u"log") {
        digest = store(frame.payload, history.openAttempt);
    } else if (frame.header[u"body"][u"event"] == u"measured"_s) {
        digest = storeMeasurement(frame.header[u"body"].toObject(), history.openAttempt);
    } else if (frame.type() == u"event") {
        digest = digestEvent(frame.header[u"body"].toObject(), history);
    } else if (frame.type() == u"end") {
        digest = endingWith(whyItEnded(why));
    }
    digest.inputs.prepend(input::Signal{});
    return digest;
}

qint64 FrameReader::offset(const RunHistory& history) const
{
    return history.openAttempt.isEmpty() ? 0 : QFileInfo(m_folder.log(history.openAttempt)).size();
}

bool FrameReader::isInStep(const Frame& frame, const RunHistory& history) const
{
    const bool isGivenUp =
        !history.openAttempt.isEmpty() && history.openAttempt == m_unwritableAttempt;
    return frame.header[u"index"].toInt(-1) == history.events &&
           (isGivenUp || frame.header[u"offset"].toInteger() == offset(history));
}

// Beside the log, so that the journal stays small. A lost one is only a gap in a chart.
FrameContents FrameReader::storeMeasurement(QJsonObject event, const QString& attempt) const
{
    event[u"format"] = 1;
    if (QFile file(m_folder.measurements(attempt)); file.open(QIODevice::Append)) {
        file.write(compact(event) + '\n');
    }
    return {.event = QJsonObject{{u"event"_s, u"measured"_s}}};
}

FrameContents FrameReader::store(const QByteArray& bytes, const QString& attempt)
{
    if (attempt == m_unwritableAttempt) {
        return {};
    }
    QFile log(m_folder.log(attempt));
    if (!log.open(QIODevice::Append) || log.write(bytes) < 0 || !log.flush()) {
        m_unwritableAttempt = attempt;
        return {.problem = Message{Code::CannotWrite, {log.fileName(), log.errorString()}}};
    }
    return {.logGrew = true};
}

} // namespace tasuki
