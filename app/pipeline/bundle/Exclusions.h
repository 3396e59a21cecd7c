#pragma once

#include "messages/Message.h"

#include <QRegularExpression>
#include <QSet>

namespace tasuki {

// A manifest's `exclude`, with what is never sent.
class Exclusions {
public:
    explicit Exclusions(const QStringList& globs);

    // An error, and not "no", when a pattern cannot be tried.
    [[nodiscard]] Expected<bool> cover(const QString& path) const;

private:
    // Without wildcards: names at any depth, and paths from the top.
    QSet<QString> m_names;
    QSet<QString> m_paths;
    // Several, since PCRE refuses a long pattern.
    QList<QRegularExpression> m_patterns;
};

} // namespace tasuki
