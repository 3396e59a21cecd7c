#pragma once

#include "platform/field/Drill.h"

#include <QCoreApplication>

namespace tasuki::field {

// The field check's words. Whatever is about a report is masked.
class FieldText {
    Q_DECLARE_TR_FUNCTIONS(FieldText)

public:
    // What it does and costs, in paragraphs.
    static QString offer();
    static QString of(Drill::Step step);
    static QString stoppingEarlierCheck();

    static QString of(Finding::Assumption id);
    static QString of(Finding::Verdict verdict);
    // Empty for one that held.
    static QString reasonOf(const Finding& finding, const FieldReport& report);
    // The counts, the ending, the cost and what is left, a line each.
    static QString summaryOf(const FieldReport& report);
    static QString inFull(const FieldReport& report);
    static QJsonObject inJson(const FieldReport& report);
    static QString savedAt(const QString& path);
    // In English, for whoever helps.
    static Expected<void> save(const FieldReport& report, const QString& path);

private:
    static QString of(Finding::Why why);
};

} // namespace tasuki::field
