#pragma once

#include "base/Message.h"

namespace tasuki {

Expected<QByteArray> readFile(const QString& path);
// The file is replaced whole or not at all.
Expected<void> writeFile(const QString& path, const QByteArray& content);
// For what is compiled in, which cannot be missing.
QByteArray readResource(const QString& path);

bool isInside(const QString& path, const QString& folder);
QString shortHash(const QByteArray& data);
QString randomId();

} // namespace tasuki
