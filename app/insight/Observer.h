#pragma once

#include "insight/Analysis.h"
#include "insight/Metrics.h"

#include <QElapsedTimer>
#include <QHash>
#include <QTimer>

#include <memory>

namespace tasuki {

struct Observation {
    Insight insight;
    Metrics metrics;
    // From the checkpoints' trainer_state.json, whose steps are exact.
    Curves recorded;

    // The recorded history, and after it what only the log has so far.
    [[nodiscard]] Curves curves() const;
};

// Keeps up with attempts' logs and measurements, off the GUI thread.
class Observer : public QObject {
    Q_OBJECT

public:
    explicit Observer(QObject* parent);

    // What is known now; changed() follows if the files hold more.
    Observation look(const QString& log, const QString& measurements);

signals:
    void changed();

private:
    struct Work;
    struct Subject {
        std::shared_ptr<Work> work;
        Observation known;
        bool isDue = false;
        QElapsedTimer sinceFirstStep;
        qint64 firstStep = 0;
    };

    void advance();
    static void estimateTimeLeft(Subject& subject);

    QHash<QString, Subject> m_subjects;
    QTimer m_timer;
    bool m_isWorking = false;
};

} // namespace tasuki
