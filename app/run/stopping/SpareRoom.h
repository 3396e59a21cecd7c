#pragma once

#include <QString>

// Stopping writes a little: a lock, the journal, and the colab CLI's own files. So a Start sets
// some of the disk aside, to be given back if the disk is full by then.
namespace tasuki {

void keepSpareRoom(const QString& home);
void freeSpareRoomIfNeeded(const QString& home);

} // namespace tasuki
