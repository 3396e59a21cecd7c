#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace tasuki {

// The named numbers in one line of a log.
struct LineValues {
    struct Named {
        QString name;
        double value = 0;
    };

    // Its name is as the line spells it.
    std::optional<Named> loss;
    std::optional<double> learningRate;
    QList<Named> evaluations;
    QList<Named> others;
    // A bar, or LitGPT, shows the last evaluation again on every line.
    bool repeatsEvaluation = false;

    static LineValues in(const QString& text);
    [[nodiscard]] std::optional<double> other(QStringView name) const;
};

} // namespace tasuki
