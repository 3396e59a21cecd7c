#include "pipeline/bundle/Exclusions.h"

namespace tasuki {
namespace {

// As in .gitignore: a pattern with no slash matches a name at any depth.
QString globToPattern(QString glob)
{
    const bool anywhere = !glob.contains(u'/');
    if (glob.endsWith(u"/**")) {
        glob.chop(3);
    }
    QString pattern = QRegularExpression::escape(glob);
    pattern.replace(uR"(\*\*\/)"_s, u"(?:.+/)?"_s).replace(uR"(\*\*)"_s, u".*"_s);
    pattern.replace(uR"(\*)"_s, u"[^/]*"_s).replace(uR"(\?)"_s, u"[^/]"_s);
    return anywhere ? u"(?:.+/)?"_s + pattern : pattern;
}

} // namespace

Exclusions::Exclusions(const QStringList& globs)
{
    constexpr qsizetype kPatternSize = 2000;
    const QStringList always{u".git"_s,
                             u".env"_s,
                             u".env.*"_s,
                             u".tasuki"_s,
                             u"__pycache__"_s,
                             u".venv"_s,
                             u".ipynb_checkpoints"_s};
    QStringList batches;
    for (const QString& glob : always + globs) {
        if (!glob.contains(u'*') && !glob.contains(u'?')) {
            (glob.contains(u'/') ? m_paths : m_names) << glob;
        } else if (batches.isEmpty() || batches.constLast().size() > kPatternSize) {
            batches << globToPattern(glob);
        } else {
            batches.last() += u'|' + globToPattern(glob);
        }
    }
    for (const QString& batch : std::as_const(batches)) {
        m_patterns << QRegularExpression(QRegularExpression::anchoredPattern(batch),
                                         QRegularExpression::DotMatchesEverythingOption);
    }
}

Expected<bool> Exclusions::cover(const QString& path) const
{
    if (m_paths.contains(path) || m_names.contains(path.section(u'/', -1))) {
        return true;
    }
    for (const QRegularExpression& pattern : m_patterns) {
        const auto match = pattern.match(path);
        if (!match.isValid()) {
            return failure(Code::ExcludeTooComplex, {path});
        }
        if (match.hasMatch()) {
            return true;
        }
    }
    return false;
}

} // namespace tasuki
