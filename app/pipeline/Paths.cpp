#include "pipeline/Paths.h"

#include "pipeline/Pipeline.h"

#include <QDir>

#include <algorithm>

namespace tasuki {

namespace {

constexpr qsizetype kMaxNameBytes = 200;

bool hasControlCharacter(const QString& text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.category() == QChar::Other_Control; });
}

QString normalised(QString path)
{
    return QDir::cleanPath(path.replace(u'\\', u'/'));
}

} // namespace

Expected<QString> relativePath(const QString& typed)
{
    if (hasControlCharacter(typed)) {
        return failure(Code::BackslashEscape);
    }
    QString path = normalised(typed);
    const bool hasDriveLetter = path.size() > 1 && path[1] == u':';
    if (path.isEmpty() || path.startsWith(u'/') || hasDriveLetter || covers(u".."_s, path) ||
        covers(u".tasuki"_s, path) || covers(u"~"_s, path)) {
        return failure(Code::PathOutside, {typed});
    }
    return path;
}

Expected<QString> outputPath(const QString& typed)
{
    QString path = normalised(typed);
    if (path.startsWith(kMyDrive.toString() + u'/') && !hasControlCharacter(path)) {
        return path;
    }
    return relativePath(typed);
}

bool isPlainName(const QString& name)
{
    return !name.isEmpty() && name == name.trimmed() && name.toUtf8().size() <= kMaxNameBytes &&
           !name.startsWith(u'.') && !name.contains(u'/') && !name.contains(u'\\') &&
           !hasControlCharacter(name);
}

bool covers(const QString& folder, const QString& path)
{
    return folder == u"." || path == folder ||
           (path.startsWith(folder) && path[folder.size()] == u'/');
}

} // namespace tasuki
