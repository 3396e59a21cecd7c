#pragma once

#include "messages/Message.h"

namespace tasuki {

// With `/` separators and no `.` or `..`; refused if it leaves its folder or enters .tasuki.
Expected<QString> relativePath(const QString& typed);
// The same, or an absolute path under MyDrive.
Expected<QString> outputPath(const QString& typed);
// An absolute path on the VM that may be made to lead into the root.
Expected<QString> linkPlace(const QString& typed);
// A path in the root, or an absolute one on the VM that a cache may hold.
Expected<QString> cachePath(const QString& typed);
bool isVariableName(const QString& name);
// What is not one may be a token pasted by mistake.
bool isSecretName(const QString& name);
// Whether a name can be one folder's name on Drive and on Linux.
bool isPlainName(const QString& name);
// Without the characters that Windows refuses in a name.
QString folderNameOf(QString name);
// Whether `path` is `folder` or lies under it; both are results of relativePath().
bool covers(const QString& folder, const QString& path);

} // namespace tasuki
