#include "pipeline/import/SourceLine.h"

#include <QRegularExpression>

namespace tasuki {

void SourceLine::readAsShell(const QString& text)
{
    static const QRegularExpression beforeComment(uR"re(\A(?:"[^"]*"|'[^']*'|\S#|[^#])*+)re"_s);
    static const QRegularExpression quoted(uR"re("[^"]*"|'[^']*')re"_s);
    isShell = true;
    code = text.size() > kMaxCodeLine ? text : beforeComment.match(text).captured();
    bare = QString(code).replace(quoted, u"\"\""_s);
    strings = shellWords(code);
}

QStringList shellWords(const QString& line)
{
    static const QRegularExpression word(uR"re("([^"]*)"|'([^']*)'|([^\s"';|&<>()]+))re"_s);
    QStringList words;
    for (const auto& match : word.globalMatch(line)) {
        words << match.captured(match.lastCapturedIndex());
    }
    return words;
}

} // namespace tasuki
