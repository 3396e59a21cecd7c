#pragma once

#include <QtGlobal>

namespace tasuki {

// Milliseconds: since the epoch for a moment, and plain for a duration.
using Millis = qint64;

} // namespace tasuki
