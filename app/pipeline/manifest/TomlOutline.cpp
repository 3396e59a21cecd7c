#include "pipeline/manifest/TomlOutline.h"

#include <algorithm>

namespace tasuki {
namespace {

// The size of the string that `text` begins with, its quotes included.
qsizetype quotedSize(QStringView text)
{
    const QChar quote = text.front();
    const qsizetype marks = text.startsWith(quote == u'"' ? u"\"\"\"" : u"'''") ? 3 : 1;
    qsizetype at = marks;
    while (at < text.size() && !text.sliced(at).startsWith(text.first(marks))) {
        if (marks == 1 && text[at] == u'\n') {
            return at;
        }
        at += quote == u'"' && text[at] == u'\\' ? 2 : 1;
    }
    at = std::min(at + marks, text.size());
    // A string of several lines may end in quotes of its own.
    while (marks == 3 && at < text.size() && text[at] == quote) {
        ++at;
    }
    return at;
}

} // namespace

TomlOutline TomlOutline::of(QStringView text)
{
    TomlOutline outline;
    int brackets = 0;
    int dots = 0;
    for (qsizetype at = 0; at < text.size() && !outline.tooDeepAt; ++at) {
        const QChar letter = text[at];
        if (letter == u'"' || letter == u'\'') {
            at += quotedSize(text.sliced(at)) - 1;
        } else if (letter == u'#') {
            const qsizetype end = text.indexOf(u'\n', at);
            outline.comments << Span{at, (end < 0 ? text.size() : end) - at};
            at += outline.comments.constLast().size - 1;
        } else if (letter == u'\n' && brackets == 0) {
            outline.statementEnds << at + 1;
        }
        brackets += letter == u'[' || letter == u'{' ? 1 : 0;
        brackets -= letter == u']' || letter == u'}' ? 1 : 0;
        dots += letter == u'.' ? 1 : 0;
        dots = letter == u'=' || letter == u',' || letter == u'\n' ? 0 : dots;
        if (std::max(brackets, dots) > kMaxTomlDepth) {
            outline.tooDeepAt = at;
        }
    }
    return outline;
}

} // namespace tasuki
