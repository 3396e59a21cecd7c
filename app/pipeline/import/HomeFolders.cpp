#include "pipeline/import/HomeFolders.h"

#include <QDir>

namespace tasuki {

QSet<QString> homeFoldersIn(const SourceText& source, const QString& folder)
{
    static const QRegularExpression declared(
        uR"re((?i:(?:home|root|base|project|work)\w*+\s*=|chdir\(|cd )\s*+(?i:\w*Path\()?["']?)re"
        uR"re((/content/[^/"']+?)/?(?:["']|\s*$))re"_s);
    static const QRegularExpression inside(uR"re((/content/[^/"']+)(?=/([^/"'\s]+)))re"_s);
    static const QRegularExpression word(uR"re([^\s/"'(),;&|]+)re"_s);
    QSet<QString> homes;
    QSet<QString> cloned;
    for (const SourceLine& line : source.lines) {
        for (const auto& match : declared.globalMatch(line.code)) {
            homes << match.captured(1);
        }
        for (const auto& match : inside.globalMatch(line.code)) {
            if (QDir(folder).exists(match.captured(2))) {
                homes << match.captured(1);
            }
        }
        for (const auto& match :
             word.globalMatch(line.code.contains(u"clone") ? line.code : QString())) {
            const QString name = match.captured();
            cloned << u"/content/"_s + (name.endsWith(u".git") ? name.chopped(4) : name);
        }
    }
    return homes - cloned;
}

} // namespace tasuki
