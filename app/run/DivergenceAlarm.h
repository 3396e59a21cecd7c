#pragma once

#include "logs/LogAnalyzer.h"
#include "logs/RecordedHistory.h"
#include "run/journal/RunHistory.h"

namespace tasuki {

// Watches the open attempt's log and metrics, as they arrive, for a loss that is no number.
// Such a training neither fails nor stalls, so nothing else would call the operator.
class DivergenceAlarm {
public:
    QList<Notice> readLog(QByteArrayView bytes, const RunHistory& history);
    QList<Notice> readMetrics(const event::Measured& measured, const RunHistory& history);
    // About the stages that this change finishes.
    QList<Notice> review(const event::StagesChanged& changed, const RunHistory& history);

private:
    void turnTo(const QString& attempt);
    QList<Notice> news(const RunHistory& history);
    [[nodiscard]] bool anySource(bool (Divergence::*shows)() const) const;

    QString m_attempt;
    LogAnalyzer m_log = LogAnalyzer::forDivergence();
    QMap<int, RecordedHistory> m_trainings;
    bool m_hadLasted = false;
};

} // namespace tasuki
