#include "pipeline/store/Store.h"

#include "pipeline/Paths.h"
#include "pipeline/store/BucketStore.h"
#include "pipeline/store/DriveStore.h"
#include "pipeline/store/FolderStore.h"
#include "pipeline/store/HubStore.h"
#include "pipeline/store/PcStore.h"

#include <QDir>

namespace tasuki {

const Store& storeOf(const Pipeline& pipeline)
{
    static const DriveStore drive;
    static const PcStore pc;
    static const HubStore hub;
    static const LocalFolderStore localFolder;
    static const ServerFolderStore serverFolder;
    static const BucketStore bucket;
    switch (pipeline.target) {
    case TargetKind::Local:
        return localFolder;
    case TargetKind::Ssh:
        return serverFolder;
    case TargetKind::Vertex:
        return bucket;
    case TargetKind::Colab:
        break;
    }
    switch (pipeline.targetConfig.store) {
    case ColabStore::Pc:
        return pc;
    case ColabStore::Hf:
        return hub;
    case ColabStore::Drive:
        break;
    }
    return drive;
}

bool isSameStore(const Pipeline& one, const Pipeline& other)
{
    const Store& store = storeOf(one);
    return &store == &storeOf(other) &&
           (one.target != TargetKind::Ssh || one.targetConfig.host == other.targetConfig.host) &&
           (store.mirror() != Mirror::Hub ||
            one.targetConfig.hfBucket == other.targetConfig.hfBucket);
}

QString located(const QString& path, const Pipeline& pipeline, const QString& home)
{
    return storeOf(pipeline).located(path, pipeline.targetConfig, home);
}

QStringList secretsOf(const Pipeline& pipeline)
{
    QStringList names = pipeline.secrets + storeOf(pipeline).secrets();
    names.removeDuplicates();
    return names;
}

QString defaultRoot(const Pipeline& pipeline)
{
    return u"tasuki/"_s + pipeline.name;
}

QString Store::howToShare(const QString& root) const
{
    return tr("To continue, the recipient also needs the folder %1.").arg(root);
}

QString Store::typedOrDefault(const RootRequest& request)
{
    return request.typed.isEmpty() ? defaultRoot(request.pipeline) : request.typed;
}

Expected<QString> Store::rootUnder(const QString& base, const QString& typed)
{
    QString root = QDir::cleanPath(QString(typed).replace(u'\\', u'/'));
    if (root.startsWith(kMyDrive.toString() + u'/')) {
        root.remove(0, kMyDrive.size() + 1);
    }
    const auto path = relativePath(root);
    if (!path || *path == u".") {
        const bool isEscape = !path && path.error().code == Code::BackslashEscape;
        return isEscape ? path : failure(Code::PathOutside, {typed});
    }
    return base + u'/' + *path;
}

} // namespace tasuki
