#pragma once

#include <QJsonObject>
#include <QList>
#include <QMap>
#include <QStringList>

#include <optional>

namespace tasuki {

// A file, or a stretch of a large one.
struct PcPart {
    QString name;
    qint64 offset = 0;
    qint64 size = 0;
    qint64 total = 0;
    // In milliseconds since the epoch.
    qint64 mtime = 0;
    // BLAKE2b-256, for one that comes from the VM.
    QByteArray hash;

    [[nodiscard]] bool isWhole() const { return size == total; }
};

// What the runner's store/pc/remote.py asks of the folder on this PC.
struct PcRequest {
    // Write takes a piece, and Join makes large files of those taken. Discard gives them up.
    enum class Op { List, Write, Join, Discard, Read, Copy, Delete };

    Op op = Op::List;
    QList<PcPart> parts;
    QStringList names;
    // Each new name, with the one to copy.
    QMap<QString, QString> sources;

    [[nodiscard]] bool hasPiece() const { return op == Op::Write || op == Op::Read; }
    [[nodiscard]] qint64 bytes() const;
};

// Nothing for one of another format, or whose numbers make no sense.
std::optional<PcRequest> pcRequestFromJson(const QJsonObject& json);

} // namespace tasuki
