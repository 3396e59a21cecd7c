#pragma once

#include <QJsonObject>

#include <optional>

namespace tasuki {

// A training that an adapter has found in a running stage.
struct FoundTraining {
    Q_GADGET

public:
    // Skipped: it had finished in an earlier attempt.
    enum class Phase { Running, Finished, Skipped };
    Q_ENUM(Phase)

    QString stage;
    QString framework;
    Phase phase = Phase::Running;
    // Its checkpoints are numbered by epochs, and not by steps.
    bool byEpochs = false;
    // Whether a resumed one ends with the same weights as an undisturbed one.
    bool isExact = false;
    // The seconds between saves, unless only the script decides.
    std::optional<double> interval;

    static FoundTraining fromJson(const QJsonObject& event);
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace tasuki
