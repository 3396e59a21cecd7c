#pragma once

#include "messages/Message.h"
#include "pipeline/TargetConfig.h"

namespace tasuki {

// Sets target.root in the manifest at `path`, and leaves the rest as it is.
Expected<void> setRootInManifest(const QString& path, const QString& root);
// The same for target.store and, if that is a bucket, its name.
Expected<void> setStoreInManifest(const QString& path, const TargetConfig& wanted);

} // namespace tasuki
