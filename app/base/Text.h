#pragma once

#include <QString>

#include <optional>
#include <string>

namespace tasuki {

// Text as Windows editors save it: UTF-8 or UTF-16 with or without a byte order mark, or
// Shift_JIS. Line ends become \n. Nothing for other encodings, which would be misread.
std::optional<QString> decodeText(const QByteArray& bytes);
// Code page 932, which is also how Japanese Explorer names a zip's entries.
std::optional<QString> decodeShiftJis(const QByteArray& bytes);
// UTF-8. Qt's toStdString() does not link in the cross-build; see docs/cross-build.md.
std::string toUtf8String(QStringView text);

} // namespace tasuki
