#pragma once

#include "platform/Doctor.h"

#include <QCoreApplication>

namespace tasuki {

class CheckupText {
    Q_DECLARE_TR_FUNCTIONS(CheckupText)

public:
    static QString of(const Checkup& checkup);
    static QString outcomeOf(const Checkup& checkup);
    // A line for each, with its problem and its fix below it.
    static QString listOf(const QList<Checkup>& checkups);
};

} // namespace tasuki
