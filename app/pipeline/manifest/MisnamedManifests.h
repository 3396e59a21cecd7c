#pragma once

#include "messages/Message.h"

namespace tasuki {

// The files at the top of a folder that were probably meant to be its pipeline.toml. Beside a real
// one, those are only near misses of its name that were saved after it.
QList<Message> misnamedManifestsIn(const QString& folder);

} // namespace tasuki
