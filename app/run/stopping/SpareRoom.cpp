#include "run/stopping/SpareRoom.h"

#include "base/Files.h"

#include <QFile>
#include <QRandomGenerator>
#include <QStorageInfo>

namespace tasuki {

namespace {

constexpr qint64 kSpareBytes = 4LL * 1024 * 1024;

QString sparePath(const QString& home)
{
    return home + u"/spare-room"_s;
}

} // namespace

void keepSpareRoom(const QString& home)
{
    if (QFile::exists(sparePath(home))) {
        return;
    }
    // Random, since zeros take no room on a disk that compresses.
    QList<quint32> noise(kSpareBytes / 4);
    QRandomGenerator::global()->fillRange(noise.data(), noise.size());
    std::ignore =
        writeFile(sparePath(home), {reinterpret_cast<const char*>(noise.constData()), kSpareBytes});
}

void freeSpareRoomIfNeeded(const QString& home)
{
    if (QStorageInfo(home).bytesAvailable() < kSpareBytes) {
        QFile::remove(sparePath(home));
    }
}

} // namespace tasuki
