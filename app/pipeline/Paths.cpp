#include "pipeline/Paths.h"

#include "pipeline/Pipeline.h"

#include <QDir>
#include <QRegularExpression>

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

Expected<QString> linkPlace(const QString& typed)
{
    static const QRegularExpression taken(
        uR"(\A/((content|root|home|tmp)?\z|(content/(drive|tasuki-vm)|bin|dev|etc|lib|proc|run|sys|usr)(/|\z)))"_s);
    QString path = normalised(typed);
    if (!path.startsWith(u'/') || path.contains(taken) || path.startsWith(u"/..") ||
        hasControlCharacter(path)) {
        return failure(Code::BadLink, {typed});
    }
    return path;
}

Expected<QString> cachePath(const QString& typed)
{
    static const QRegularExpression taken(
        uR"(\A/((content)?\z|(content/(drive|tasuki-vm)|dev|proc|run|sys|\.\.)(/|\z)))"_s);
    QString path = normalised(typed);
    if (hasControlCharacter(path)) {
        return failure(Code::BackslashEscape);
    }
    if (path.startsWith(u'/') ? path.contains(taken) : path == u"." || !relativePath(path)) {
        return failure(Code::BadCachePath, {typed});
    }
    return path;
}

bool isVariableName(const QString& name)
{
    static const QRegularExpression valid(u"\\A(?!TASUKI_)[A-Za-z_][A-Za-z0-9_]*\\z"_s);
    return valid.match(name).hasMatch();
}

bool isSecretName(const QString& name)
{
    constexpr qsizetype kShortestToken = 25;
    return isVariableName(name) && (!name.startsWith(u"hf_") || name.size() < kShortestToken);
}

bool isPlainName(const QString& name)
{
    return !name.isEmpty() && name == name.trimmed() && name.toUtf8().size() <= kMaxNameBytes &&
           !name.startsWith(u'.') && !name.contains(u'/') && !name.contains(u'\\') &&
           !hasControlCharacter(name);
}

QString folderNameOf(QString name)
{
    static const QRegularExpression unfit(uR"([\\<>:"|?*\p{Cc}]|[. ](?=/|\z))"_s);
    return name.replace(unfit, u"_"_s);
}

bool covers(const QString& folder, const QString& path)
{
    return folder == u"." || path == folder ||
           (path.startsWith(folder) && path[folder.size()] == u'/');
}

} // namespace tasuki
