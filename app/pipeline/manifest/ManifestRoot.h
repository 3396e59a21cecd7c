#pragma once

#include "messages/Message.h"

namespace tasuki {

// Sets target.root in the manifest at `path`, and leaves the rest as it is.
Expected<void> setRootInManifest(const QString& path, const QString& root);

} // namespace tasuki
