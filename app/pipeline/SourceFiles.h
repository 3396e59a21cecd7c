#pragma once

#include "base/Message.h"

#include <QDateTime>
#include <QMap>

namespace tasuki {

struct SourceFile {
    QString sha256;
    qint64 size = 0;
    bool executable = false;
    QDateTime modified;
    // Set where what is sent differs from the disk: a shell script with Windows line ends.
    std::optional<QByteArray> mended;
};

struct SourceFiles {
    QMap<QString, SourceFile> byPath;
    QList<Message> warnings;
    qint64 bytes = 0;
};

// The files of `folder` that go to the target. `skipped` holds absolute paths.
Expected<SourceFiles> collectFiles(const QString& folder, const QStringList& exclude,
                                   const QStringList& skipped);

} // namespace tasuki
