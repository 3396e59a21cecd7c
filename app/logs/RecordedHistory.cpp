#include "logs/RecordedHistory.h"

#include <cmath>

namespace tasuki {

using namespace Qt::StringLiterals;

namespace {

// JSON has no word for NaN: an adapter sends a string, and `inspect` puts null.
std::optional<LossReading> lossReadingIn(const QJsonObject& entry, qint64 step)
{
    if (!entry.contains(u"loss")) {
        return std::nullopt;
    }
    LossReading reading{.step = step,
                        .loss = entry[u"loss"].toDouble(qQNaN()),
                        .hasReward = entry.contains(u"reward")};
    if (entry.contains(u"grad_norm")) {
        reading.gradientNorm = entry[u"grad_norm"].toDouble(qQNaN());
    }
    return reading;
}

} // namespace

void RecordedHistory::add(const QJsonArray& entries)
{
    for (const QJsonValue value : entries) {
        QJsonObject entry = value.toObject();
        const qint64 step = entry.take(u"step").toInteger(Point::kNoStep);
        entry.remove(u"epoch");
        if (auto reading = lossReadingIn(entry, step)) {
            reading->isRepeat = std::exchange(m_lossStep, step) == step && step != Point::kNoStep;
            m_divergence.note(*reading);
            if (reading->mayHideNan() && m_divergence.isNotANumber()) {
                entry.remove(u"loss");
            }
        } else if (entry.contains(u"train_runtime")) {
            continue; // The averages of the whole run.
        }
        for (auto it = entry.constBegin(); it != entry.constEnd(); ++it) {
            addValue(it.key(), {step, it.value().toDouble(qQNaN())});
        }
    }
}

void RecordedHistory::addValue(const QString& name, Point point)
{
    if (!std::isfinite(point.value)) {
        return;
    }
    // A step that comes again was stored twice, or trained again.
    const auto makeRoom = [step = point.step](QList<Point>& series) {
        while (step != Point::kNoStep && !series.isEmpty() && series.constLast().step >= step) {
            series.removeLast();
        }
    };
    QList<Point>* series = nullptr;
    if (name == u"loss") {
        series = &m_curves.loss;
    } else if (name == u"learning_rate" || name == u"lr") {
        series = &m_curves.learningRate;
    } else if (name.startsWith(u"eval") && name.endsWith(u"_loss")) {
        series = &m_curves.evaluations[name];
    }
    if (series != nullptr) {
        makeRoom(*series);
        m_thinning.add(name, *series, point, false);
        return;
    }
    if (const auto known = m_curves.others.find(name); known != m_curves.others.end()) {
        makeRoom(*known);
    }
    m_thinning.addOther(name, m_curves, point, false);
}

std::optional<LogSummary> readTrainerState(const QJsonObject& state)
{
    if (!state[u"log_history"].isArray()) {
        return std::nullopt;
    }
    RecordedHistory history;
    history.add(state[u"log_history"].toArray());
    LogSummary summary{history.curves()};
    if (history.divergence().isNotANumber()) {
        summary.diagnosis = Diagnosis::nanLossSince(history.divergence().firstBadStep());
    }
    if (const qint64 total = state[u"max_steps"].toInteger(); total > 0) {
        summary.progress = {state[u"global_step"].toInteger(), total};
    }
    return summary;
}

} // namespace tasuki
