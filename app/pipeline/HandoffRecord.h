#pragma once

#include "messages/Message.h"
#include "pipeline/TargetConfig.h"

#include <QJsonObject>
#include <QMap>

namespace tasuki {

// Where a handoff package keeps what people need not open.
inline constexpr QStringView kHandoffFolder = u"tasuki-handoff";

// handoff.json: what an export says of itself. It stays in the folder that the zip becomes.
struct HandoffRecord {
    QString note;
    QString exportedAt;
    TargetKind target = TargetKind::Colab;
    QString root;
    // The recipient is to go on in the sender's root, and not to begin anew.
    bool continues = false;
    QMap<QString, QString> states;
    // The files that the export added, by role. They are not the pipeline's, and are never sent.
    QMap<QString, QString> added;
    QString manifestSha256;
    // For run_pipeline.py, which has no app to give them.
    QStringList secrets;
    double hours = 0;
    // Outside the root, and needed with it.
    QStringList folders;
    // The sender's login files, which are not in the package.
    QStringList leftOut;
    ColabStore store = ColabStore::Drive;
    // Of the sender's results, where the zip holds them.
    qint64 carriedBytes = 0;

    static QString path() { return kHandoffFolder.toString() + u"/handoff.json"_s; }
    // Nothing for a folder that is no handoff.
    static Expected<std::optional<HandoffRecord>> readFrom(const QString& folder);
    [[nodiscard]] QByteArray toBytes() const;
};

} // namespace tasuki
