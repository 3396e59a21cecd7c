#pragma once

#include <QString>

namespace tasuki {

// In rising order of weight: of two uses of one path, the later here counts.
enum class PathUse { Unknown, Read, Written, Removed };

// What a line of Python, shell, YAML or JSON does with the path between `before` and `after`.
PathUse useBetween(const QString& before, const QString& after);
// What a variable, key or option of this name usually holds.
PathUse useNamed(const QString& label);

} // namespace tasuki
