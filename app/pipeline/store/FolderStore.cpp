#include "pipeline/store/FolderStore.h"

#include "base/Files.h"
#include "pipeline/Paths.h"

#include <QDir>

namespace tasuki {

Expected<QString> LocalFolderStore::resolveRoot(const RootRequest& request) const
{
    const QString& typed = request.typed;
    const bool isAbsolute = QDir::isAbsolutePath(typed) && !typed.startsWith(kMyDrive);
    auto root = isAbsolute
                    ? QDir::cleanPath(typed)
                    : rootUnder(request.home + u"/roots"_s,
                                typed.isEmpty() ? folderNameOf(request.pipeline.name) : typed);
    if (root && isInside(*root, request.pipelineFolder)) {
        return failure(Code::RootInsideSource, {spelt(*root)});
    }
    for (QFileInfo part(root.value_or(QString())); root && part.filePath() != part.path();
         part.setFile(part.path())) {
        if (part.isFile()) {
            return failure(Code::RootIsAFile, {spelt(*root), spelt(part.filePath())});
        }
    }
    return root;
}

QString LocalFolderStore::spelt(const QString& root) const
{
    return QDir::toNativeSeparators(root);
}

Expected<QString> ServerFolderStore::resolveRoot(const RootRequest& request) const
{
    const QString typed = typedOrDefault(request);
    const bool isAbsolute = typed.startsWith(u'/') && !typed.startsWith(kMyDrive);
    return isAbsolute ? rootUnder({}, typed.mid(1))
                      : rootUnder(u"~"_s, typed.mid(typed.startsWith(u"~/") ? 2 : 0));
}

} // namespace tasuki
