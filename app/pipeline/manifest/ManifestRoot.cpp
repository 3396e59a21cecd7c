#include "pipeline/manifest/ManifestRoot.h"

#include "pipeline/manifest/Manifest.h"
#include "pipeline/manifest/ManifestEdit.h"
#include "pipeline/manifest/ManifestFile.h"

#include <numeric>

namespace tasuki {

Expected<void> setRootInManifest(const QString& path, const QString& root)
{
    ManifestFile file(path);
    Reading reading = readManifest(file.text().toUtf8());
    if (!reading.errors.isEmpty()) {
        return tl::unexpected(reading.errors.first());
    }
    reading.pipeline.root = root;
    QList<int> origins(reading.pipeline.stages.size());
    std::iota(origins.begin(), origins.end(), 0);
    const EditedManifest edited = editManifest(file.text(), reading.pipeline, origins);
    return file.save(edited.text, !edited.lostComments.isEmpty());
}

} // namespace tasuki
