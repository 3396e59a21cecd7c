#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace tasuki {

// What a script or notebook must be on the VM, whichever way it was saved: UTF-8 with Unix line
// ends, and a notebook without its outputs. Data is never touched.
bool needsNormalizing(const QString& path, const QByteArray& firstBytes);
std::optional<QByteArray> normalize(const QString& path, const QByteArray& content);
// Windows keeps no executable bit, so it is told from the content.
bool isProgram(const QByteArray& firstBytes);

} // namespace tasuki
