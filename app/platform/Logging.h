#pragma once

#include <QString>

namespace tasuki {

// Sends Qt's messages to a rotating file, HOME/logs/NAME.log.
void startLogging(const QString& home, const QString& name);
// From now on the log masks this value. Any thread may call it.
void hideFromLog(const QString& secret);

} // namespace tasuki
