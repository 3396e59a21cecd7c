#pragma once

#include "messages/Message.h"

#include <QCoreApplication>

namespace tasuki {

struct Wording {
    QString what;
    QString fix;
};

// Messages as sentences in the current language, for the window and tasuki-cli alike.
class Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)

public:
    static Wording of(const Message& message);
    // "file:line: what fix", for a line of its own.
    static QString inFull(const Message& message);
    // The first few, a line each.
    static QString listOf(const QList<Message>& messages);
    static QString sentences(QStringList parts);
    static QString duration(double seconds);
    // In milliseconds since the epoch.
    static QString moment(qint64 at);
};

} // namespace tasuki
