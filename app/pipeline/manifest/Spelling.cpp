#include "pipeline/manifest/Spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tasuki {

namespace {

qsizetype editDistance(const QString& from, const QString& to)
{
    QList<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const qsizetype replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.last();
}

} // namespace

QString nearestWord(const QString& word, const QStringList& candidates)
{
    const QString typed = word.left(200).toLower();
    const auto nearest = std::ranges::min_element(candidates, {}, [&](const QString& candidate) {
        // `timeout` means `timeout_hours`, though it is fewer edits from `outputs`.
        const bool shortened = typed.size() > 2 && candidate.startsWith(typed, Qt::CaseInsensitive);
        return shortened ? 0 : editDistance(typed, candidate.toLower());
    });
    return nearest == candidates.end() ? QString() : *nearest;
}

} // namespace tasuki
