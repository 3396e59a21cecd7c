#pragma once

#include <QFile>

// For what must outlast a power cut. Each of these waits for the disk.
namespace tasuki {

bool reachDisk(QFile& file);
// Replaces `to` in one step, on the same disk. The system's words if it fails, else nothing.
QString replaceFile(const QString& from, const QString& to);
// So that the names in it last too.
void syncFolder(const QString& path);

} // namespace tasuki
