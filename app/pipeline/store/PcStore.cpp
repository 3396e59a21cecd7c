#include "pipeline/store/PcStore.h"

#include <QDir>
#include <QStandardPaths>

namespace tasuki {

QString PcStore::located(const QString& path, const TargetConfig& /*config*/,
                         const QString& home) const
{
    return QDir::toNativeSeparators(pcStoreFolder(home) + path.mid(kMyDrive.size()));
}

QStringList PcStore::runnerArguments(const TargetConfig& /*config*/) const
{
    return {u"--store=pc"_s};
}

// The usual home is hidden, and OneDrive or iCloud would upload Documents. A home that somebody
// chose keeps everything together.
QString pcStoreFolder(const QString& home)
{
    const QString usualHome =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/Tasuki"_s;
    return home == usualHome ? QDir::homePath() + u"/Tasuki files"_s : home + u"/store"_s;
}

} // namespace tasuki
