#pragma once

#include <QStringList>

namespace tasuki {

// The candidate that is fewest edits away, ignoring case.
QString nearestWord(const QString& word, const QStringList& candidates);

} // namespace tasuki
