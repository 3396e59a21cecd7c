#pragma once

#include "base/Message.h"

namespace tasuki {

// With `/` separators and no `.` or `..`; refused if it leaves its folder or enters .tasuki.
Expected<QString> relativePath(const QString& typed);
// The same, or an absolute path under MyDrive.
Expected<QString> outputPath(const QString& typed);
// Whether a name can be one folder's name on Drive and on Linux.
bool isPlainName(const QString& name);
// Whether `path` is `folder` or lies under it; both are results of relativePath().
bool covers(const QString& folder, const QString& path);

} // namespace tasuki
