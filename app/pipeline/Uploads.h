#pragma once

#include "messages/Message.h"

namespace tasuki {

// The path in the pipeline's `folder` of a file that a person has chosen. One from elsewhere is
// copied there, over nothing and under its own name, which the notebook may rely on.
Expected<QString> bringIntoFolder(const QString& file, const QString& folder);

} // namespace tasuki
