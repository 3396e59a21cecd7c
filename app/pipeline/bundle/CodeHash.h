#pragma once

#include <QStringList>

namespace tasuki {

// Whether it is a kind of file whose comments can be told from the rest.
bool hasComments(const QString& path);
// Hashes of a file without its comments and blank lines: one, or for a notebook one for each cell,
// empty where the cell holds no code. Whatever might not be a comment is kept.
QStringList codeHashesOf(const QString& path, const QByteArray& content);
QString shellWithoutComments(const QString& text);

} // namespace tasuki
