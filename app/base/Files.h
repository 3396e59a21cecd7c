#pragma once

#include "messages/Message.h"

namespace tasuki {

// Linux opens no longer path.
inline constexpr qsizetype kMaxPathBytes = 4096;

Expected<QByteArray> readFile(const QString& path);
// The file is replaced whole or not at all.
Expected<void> writeFile(const QString& path, const QByteArray& content);
// For what is compiled in, which cannot be missing.
QByteArray readResource(const QString& path);

bool isInside(const QString& path, const QString& folder);
// Every file, hidden ones too, by its path within the folder.
QStringList filesUnder(const QString& folder);

QString sha256Of(const QByteArray& data);
QString shortHash(const QByteArray& data);
QString randomId();

} // namespace tasuki
