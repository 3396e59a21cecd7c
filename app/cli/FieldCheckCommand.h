#pragma once

#include "cli/Console.h"
#include "cli/Options.h"
#include "platform/field/FieldCheck.h"

namespace tasuki {

// tasuki-cli doctor --live, once the doctor's own checks have passed.
class FieldCheckCommand : public QObject {
    Q_OBJECT

public:
    // Takes `check` as its child.
    FieldCheckCommand(field::FieldCheck* check, Options options, Console console, QObject* parent);

    void run();

signals:
    void done(tasuki::Exit exit);

private:
    void answer(const std::optional<QString>& line);
    void attend();
    void conclude(const Message& ending);
    void refuse(const Message& why);
    void showStep(const QString& text) const;

    field::FieldCheck* m_check;
    Options m_options;
    Console m_console;
};

} // namespace tasuki
