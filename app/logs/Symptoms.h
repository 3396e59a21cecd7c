#pragma once

#include "logs/LogSummary.h"

namespace tasuki {

// The cause that this one line names by itself, in the words of the library that printed it.
std::optional<Diagnosis> symptomIn(const QString& line);

} // namespace tasuki
