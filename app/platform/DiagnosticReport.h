#pragma once

#include "platform/Doctor.h"

namespace tasuki {

// One text file for whoever helps: versions, checks, settings, and the ends of Tasuki's own logs
// and journals. Stages' logs are the user's, and are left out.
void saveDiagnosticReport(const QString& path, const QString& home, const QList<Checkup>& checkups,
                          Secrets& secrets, QObject* asker,
                          const std::function<void(const Expected<void>&)>& done);
QString maskedForSharing(QString text, const QStringList& secrets);

} // namespace tasuki
