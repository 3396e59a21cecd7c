#include "run/DivergenceAlarm.h"

namespace tasuki {

QList<Notice> DivergenceAlarm::readLog(QByteArrayView bytes, const RunHistory& history)
{
    turnTo(history.openAttempt);
    m_log.feed(bytes);
    return news(history);
}

QList<Notice> DivergenceAlarm::readMetrics(const event::Measured& measured,
                                           const RunHistory& history)
{
    // A checkpoint's history is old news, and may be another attempt's.
    if (measured.training == 0 || history.openAttempt.isEmpty()) {
        return {};
    }
    turnTo(history.openAttempt);
    if (!m_trainings.contains(measured.training)) {
        m_trainings.insert(measured.training, RecordedHistory(2));
    }
    m_trainings[measured.training].add(measured.entries);
    return news(history);
}

QList<Notice> DivergenceAlarm::review(const event::StagesChanged& changed,
                                      const RunHistory& history)
{
    QList<Notice> notices;
    for (const StageState& stage : changed.stages) {
        if (stage.state != State::Done || history.states.value(stage.id).state != State::Running) {
            continue;
        }
        turnTo(stage.attempt);
        m_log.feed("\n");
        if (history.diverged.contains(stage.attempt) || anySource(&Divergence::isNotANumber)) {
            notices << Notice{{Code::EndedDiverged, {stage.id}}, true};
        }
    }
    return notices;
}

void DivergenceAlarm::turnTo(const QString& attempt)
{
    if (attempt != m_attempt) {
        *this = {};
        m_attempt = attempt;
    }
}

// Only a change is news: an app that takes over a diverged run has seen nothing bad yet.
QList<Notice> DivergenceAlarm::news(const RunHistory& history)
{
    const bool hasLasted = anySource(&Divergence::hasLasted);
    if (std::exchange(m_hadLasted, hasLasted) == hasLasted || m_attempt.isEmpty() ||
        history.diverged.contains(m_attempt) == hasLasted) {
        return {};
    }
    const Code code = hasLasted ? Code::TrainingDiverged : Code::LossRecovered;
    return {Notice{{code, {history.openStage}}, hasLasted}};
}

bool DivergenceAlarm::anySource(bool (Divergence::*shows)() const) const
{
    return (m_log.divergence().*shows)() ||
           std::ranges::any_of(m_trainings, [shows](const RecordedHistory& training) {
               return (training.divergence().*shows)();
           });
}

} // namespace tasuki
