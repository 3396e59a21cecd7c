#pragma once

#include "run/Driver.h"

#include <QCoreApplication>

namespace tasuki {

// The questions about a run's VM that the window asks with buttons, as words to type.
class VmQuestions {
    Q_DECLARE_TR_FUNCTIONS(VmQuestions)

public:
    explicit VmQuestions(Driver& driver) : m_driver(driver) {}

    // What to tell a person who is to type a line now; empty if it has been told already.
    QString takeNew();
    // False for a line that answers none of them; the question is then new again.
    bool answer(const QString& line);

private:
    struct Asked {
        Millis flushUntil = 0;
        bool toGoOn = false;
        bool toLook = false;
        bool operator==(const Asked&) const = default;
    };

    [[nodiscard]] QString current() const;

    Driver& m_driver;
    Asked m_asked;
};

} // namespace tasuki
