#pragma once

#include "cli/Console.h"
#include "insight/Insight.h"

#include <QCoreApplication>

namespace tasuki {

// tasuki-cli inspect.
class Inspection {
    Q_DECLARE_TR_FUNCTIONS(Inspection)

public:
    static Exit run(const QString& path, const Console& console);
    static QJsonValue inJson(const std::optional<Diagnosis>& diagnosis);
    static QString inWords(const Diagnosis& diagnosis);

private:
    static QStringList summaryOf(const Insight& insight);
};

} // namespace tasuki
