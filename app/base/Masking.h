#pragma once

#include <QStringList>

namespace tasuki {

// Without the white space that a file or a paste adds. A key of several lines is left as it is,
// since some are invalid without their last line end.
QString trimmedSecret(const QString& value);
// The value as it is, and as JSON, Python, a URL or a shell would escape it.
QStringList spellingsOf(const QString& secret);
// With *** for each secret of four characters or more, in any spelling, and for each of its lines.
QString withoutSecrets(const QString& text, const QStringList& secrets);

} // namespace tasuki
