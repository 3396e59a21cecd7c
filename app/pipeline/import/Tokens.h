#pragma once

#include "messages/Message.h"

#include <QByteArray>

#include <functional>
#include <optional>

namespace tasuki {

// Where the first thing shaped like a provider's token or a private key begins.
std::optional<qsizetype> findToken(QByteArrayView bytes);

using Finder = std::function<std::optional<qsizetype>(const QByteArray&)>;
// The line at which `find` first finds something, or 0, in a file of any size. It must be able to
// tell from `longest` bytes.
Expected<int> findInFile(const QString& path, const Finder& find, qsizetype longest = 0);

} // namespace tasuki
