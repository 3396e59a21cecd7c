#pragma once

#include <QByteArray>

#include <optional>

namespace tasuki {

// Where the first thing shaped like a provider's token or a private key begins.
std::optional<qsizetype> findToken(QByteArrayView bytes);

} // namespace tasuki
