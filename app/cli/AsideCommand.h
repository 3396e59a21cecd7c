#pragma once

#include "cli/Console.h"
#include "run/Run.h"

#include <QCoreApplication>

namespace tasuki {

// tasuki-cli aside.
class AsideCommand {
    Q_DECLARE_TR_FUNCTIONS(AsideCommand)

public:
    // For a run that has been refreshed.
    static Exit list(const Run& run, const Console& console);
    // A line for `status`; empty when nothing is known to be set aside.
    static QString summary(const Run& run);
    // Null when no runner has looked.
    static QJsonValue summaryInJson(const Run& run);
};

} // namespace tasuki
