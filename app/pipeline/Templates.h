#pragma once

#include "messages/Message.h"

namespace tasuki {

// Writes one of resources/templates into `folder`. Files already there are the user's, and stay.
Expected<void> copyTemplate(const QString& name, const QString& folder);

} // namespace tasuki
