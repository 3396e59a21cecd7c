#pragma once

#include "handoff/CarriedZip.h"

namespace tasuki {

// Unpacks into `folder`, which the caller has made for the purpose and discards on failure.
// Every name and size is checked before the first byte is written. Carried results stay in the zip.
Expected<UnpackedZip> unpackZip(const QString& path, const QString& folder);
// Returns what differs from the package's checksums.
QList<Message> checkChecksums(const QString& folder);

} // namespace tasuki
