#pragma once

#include <QString>

namespace tasuki {

// Sends Qt's messages to a rotating file, HOME/logs/NAME.log.
void startLogging(const QString& home, const QString& name);

} // namespace tasuki
