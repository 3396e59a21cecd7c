#pragma once

#include "logs/LogSummary.h"
#include <QHash>

namespace tasuki {

// Finds progress and losses in a log's lines, redraws included.
class TrainingReader {
public:
    // A series that outgrows `maxPoints` is thinned by half; 0 keeps every point.
    explicit TrainingReader(qsizetype maxPoints) : m_maxPoints(maxPoints) {}

    struct Line {
        QString text;
        // A newline ended it, and not a redraw.
        bool isFinal = true;
        // The cursor moved up after it: it is a bar below the main one, such as an evaluation's.
        bool isNested = false;
    };
    void read(const Line& line, LogSummary& summary);

    // Of the last line read: whether it had a training loss, and whether that was a number.
    [[nodiscard]] std::optional<bool> lossWasFinite() const { return m_lossWasFinite; }

    [[nodiscard]] qint64 step() const { return m_step; }

private:
    bool readBar(const Line& line, LogSummary& summary);
    bool readKeras(const Line& line, LogSummary& summary);
    void readPlain(const QString& text, LogSummary& summary);
    // `replaces`: the last point is an earlier draft of this one.
    void readValues(const QString& text, qint64 step, bool replaces, Curves& curves);
    void add(const QString& name, QList<Point>& series, Point point, bool replaces);

    qsizetype m_maxPoints;
    // By series: how many points it was given, and how often it was halved.
    QHash<QString, std::pair<qint64, qint64>> m_thinning;
    std::optional<bool> m_lossWasFinite;
    qint64 m_line = 0;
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
