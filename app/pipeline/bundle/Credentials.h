#pragma once

#include <QStringList>

namespace tasuki {

// Those of a folder's files in which well-known tools keep a login.
QStringList credentialsAmong(const QString& folder, QStringList paths);

} // namespace tasuki
