#pragma once

#include "messages/Message.h"

namespace tasuki {

// Unpacks into `folder`, which the caller has made for the purpose and discards on failure.
// Every name and size is checked before the first byte is written.
Expected<void> unpackZip(const QString& path, const QString& folder);
// Returns what differs from the package's checksums.
QList<Message> checkChecksums(const QString& folder);

} // namespace tasuki
