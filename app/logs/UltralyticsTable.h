#pragma once

#include "logs/LogSummary.h"

namespace tasuki {

// Ultralytics prints its numbers in columns, under a heading for each epoch.
class UltralyticsTable {
public:
    struct Row {
        QList<std::pair<QString, double>> values;
        // These are of a training's row, which is redrawn with the epoch's running means.
        std::optional<Progress> progress;
        double loss = 0;
        bool isRedraw = false;
    };

    // Nothing for a line that is not of the table; a heading is a row without values.
    std::optional<Row> read(const QString& text);

private:
    std::optional<Row> readEpoch(const QString& text);
    std::optional<Row> readValidation(const QString& text);

    QStringList m_lossNames;
    QStringList m_metricNames;
    qint64 m_epoch = 0;
    // The best weights are validated again after the last epoch, which is no reading of that epoch.
    bool m_awaitsValidation = false;
};

} // namespace tasuki
