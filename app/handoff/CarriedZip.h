#pragma once

#include "handoff/CarriedFiles.h"
#include "pipeline/bundle/Zip.h"

#include <functional>

// The part of a handoff zip that holds results. It may be gigabytes, so the limits on a pipeline's
// size do not apply to it, and it never goes into the pipeline's folder.
namespace tasuki {

inline constexpr QStringView kCarriedFolder = u"tasuki-handoff/store/";
// Each file's size, time and checksum.
inline constexpr QStringView kCarriedListPath = u"tasuki-handoff/carried.json";

// Returns the list, for the caller to add.
Expected<QByteArray> addCarried(ZipWriter& zip, const CarriedFiles& carried);

// A zip whose other files have been unpacked.
struct UnpackedZip {
    QString path;
    QString folder;
    // Named from kCarriedFolder.
    QList<ZipEntry> carried;
};

// Is given a folder and a file in it.
using FileCheck = std::function<std::optional<Message>(const QString&, const QString&)>;

// Unpacks them one at a time, and returns what is wrong.
QList<Message> checkCarried(const UnpackedZip& zip, const FileCheck& check);
// Puts them in the store on this PC, with their times. It replaces nothing, and the root appears
// whole or not at all.
Expected<void> placeCarried(const UnpackedZip& zip, const QString& store);

} // namespace tasuki
