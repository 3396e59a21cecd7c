#pragma once

#include "cli/Console.h"
#include "cli/Options.h"
#include "platform/Settings.h"
#include "run/Run.h"

#include <QCoreApplication>

namespace tasuki {

// import, export and verify.
class HandoffCommands {
    Q_DECLARE_TR_FUNCTIONS(HandoffCommands)

public:
    using Done = std::function<void(Exit)>;

    static Exit import(const Options& options, const Settings& settings, const Console& console);
    // `run` has been refreshed.
    static void exportRun(const Run& run, const Options& options, const RunContext& context,
                          const Console& console, const Done& done);
    static void verify(const Options& options, const RunContext& context, const Console& console,
                       const Done& done);

private:
    static QStringList choiceOfStore(const Project& project, const Options& options,
                                     const QString& home);
};

} // namespace tasuki
