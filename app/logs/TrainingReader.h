#pragma once

#include "logs/Divergence.h"
#include "logs/LineValues.h"
#include "logs/Thinning.h"
#include "logs/UltralyticsTable.h"

namespace tasuki {

// Finds progress, losses and other metrics in a log's lines, redraws included.
class TrainingReader {
public:
    // A series that outgrows `maxPoints` is thinned by half; 0 keeps every point.
    explicit TrainingReader(qsizetype maxPoints) : m_thinning(maxPoints) {}

    struct Line {
        QString text;
        // A newline ended it, and not a redraw.
        bool isFinal = true;
        // The cursor moved up after it: it is a bar below the main one, such as an evaluation's.
        bool isNested = false;
    };
    void read(const Line& line, LogSummary& summary);

    // The training loss in the last line read.
    [[nodiscard]] const std::optional<LossReading>& reading() const { return m_reading; }

private:
    using Values = LineValues;

    bool readBar(const Line& line, LogSummary& summary);
    bool readKeras(const Line& line, LogSummary& summary);
    void readPlain(const QString& text, LogSummary& summary);
    bool readTable(const QString& text, LogSummary& summary);
    // `replaces`: the last point is an earlier draft of this one.
    void readValues(const QString& text, qint64 step, bool replaces, Curves& curves);
    void addLoss(const Values& values, qint64 step, bool replaces, Curves& curves);
    void addEvaluations(const Values& values, qint64 step, bool replaces, Curves& curves);
    void addOthers(const Values& values, qint64 step, bool replaces, Curves& curves);
    bool isEstimate(const Values& values, qint64 step, Curves& curves);
    void moveToBar(Curves& curves);
    [[nodiscard]] bool hasFiniteLoss() const;

    Thinning m_thinning;
    UltralyticsTable m_table;
    std::optional<LossReading> m_reading;
    qint64 m_line = 0;
    // Of the last training loss.
    qint64 m_lossLine = -1;
    // How the loss is spelt in lines that have an evaluation's too, and in those that do not.
    QString m_pairedSpelling;
    QString m_soloSpelling;
    qint64 m_step = Point::kNoStep;
    qint64 m_barStep = Point::kNoStep;
    // The Trainer redraws its bar, up to date, right after it prints a loss.
    bool m_awaitsBar = false;
    struct Epoch {
        qint64 number = 0;
        qint64 of = 0;
        qint64 batches = 0;
        bool hasPoint = false;
    };
    Epoch m_epoch;
    Epoch m_closedEpoch;
};

} // namespace tasuki
