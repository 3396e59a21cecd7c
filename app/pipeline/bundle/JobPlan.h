#pragma once

#include "pipeline/Project.h"

#include <QJsonObject>

namespace tasuki {

struct PlanOptions {
    QString start;
    QString client;
    Selection selection;
    double holdSeconds = 0;
    double stallSeconds = 0;
};

// Hashes of what a stage's result depends on, by part, so that a change can be named.
QJsonObject fingerprintOf(const Project& project, const Stage& stage);
std::optional<Message> fingerprintChange(const QJsonObject& before, const QJsonObject& now);
// What the runner reads; resources/runner/tasuki_runner/protocol/plan.py is its other half.
QJsonObject compilePlan(const Project& project, const PlanOptions& options);

} // namespace tasuki
