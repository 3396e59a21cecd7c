#pragma once

#include "messages/Messages.h"

namespace tasuki {

// In the patterns below, this argument is the store's name.
inline constexpr qsizetype kStoreArgument = 9;

// For the middle of a sentence.
QString nameOf(Mirror mirror);
// What is said instead of a row of the table that speaks of Drive.
std::optional<Wording> mirrorPatternOf(Code code, Mirror mirror);

} // namespace tasuki
