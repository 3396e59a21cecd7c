#include "pipeline/Templates.h"

#include "base/Files.h"

#include <QDirIterator>

namespace tasuki {

Expected<void> copyTemplate(const QString& name, const QString& folder)
{
    const QDir source(u":/templates/"_s + name);
    Expected<void> result;
    for (QDirIterator it(source.path(), QDir::Files, QDirIterator::Subdirectories);
         result && it.hasNext();) {
        const QString target = QDir(folder).filePath(source.relativeFilePath(it.next()));
        if (!QFile::exists(target)) {
            result = writeFile(target, readResource(it.filePath()));
        }
    }
    return result;
}

} // namespace tasuki
