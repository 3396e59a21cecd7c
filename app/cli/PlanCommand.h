#pragma once

#include "cli/Console.h"
#include "run/Run.h"

#include <QCoreApplication>

namespace tasuki {

// tasuki-cli plan.
class PlanCommand {
    Q_DECLARE_TR_FUNCTIONS(PlanCommand)

public:
    // For a run that has been refreshed. `typed` may name stages by number.
    static Exit run(const Run& run, const Selection& typed, const Console& console);

private:
    static QJsonObject inJson(const Run& run, const QList<StagePlan>& plan);
};

} // namespace tasuki
