#pragma once

#include "logs/Divergence.h"
#include "logs/Thinning.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tasuki {

// One training's `log_history`, from an adapter or a trainer_state.json. Its steps are exact.
class RecordedHistory {
public:
    explicit RecordedHistory(qsizetype maxPoints = 0) : m_thinning(maxPoints) {}

    void add(const QJsonArray& entries);
    [[nodiscard]] const Curves& curves() const { return m_curves; }
    [[nodiscard]] const Divergence& divergence() const { return m_divergence; }

private:
    void addValue(const QString& name, Point point);

    Thinning m_thinning;
    Curves m_curves;
    Divergence m_divergence;
    qint64 m_lossStep = Point::kNoStep;
};

// A Trainer's trainer_state.json; nothing for other JSON.
std::optional<LogSummary> readTrainerState(const QJsonObject& state);

} // namespace tasuki
