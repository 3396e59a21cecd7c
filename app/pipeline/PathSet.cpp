#include "pipeline/PathSet.h"

#include "pipeline/Paths.h"

namespace tasuki {

bool PathSet::holds(const QString& path) const
{
    for (qsizetype end = path.size(); end > 0; end = path.lastIndexOf(u'/', end - 1)) {
        if (m_paths.contains(path.first(end))) {
            return true;
        }
    }
    return m_paths.contains(u"."_s);
}

bool PathSet::meets(const QString& path) const
{
    const auto under = path == u"." ? m_paths.begin() : m_paths.lower_bound(path + u'/');
    return (under != m_paths.end() && covers(path, *under)) || holds(path);
}

} // namespace tasuki
