#include "logs/UltralyticsTable.h"

#include <QRegularExpression>

namespace tasuki {

using namespace Qt::StringLiterals;

namespace {

QStringList wordsInRow(const QString& text)
{
    return text.split(u' ', Qt::SkipEmptyParts);
}

// "Box(P R mAP50)" heads the columns Box(P), Box(R) and Box(mAP50).
QStringList metricNamesIn(const QString& heading)
{
    QStringList names = wordsInRow(heading);
    QString group;
    for (QString& name : names) {
        const bool closes = name.endsWith(u')');
        group = name.contains(u'(') ? name.section(u'(', 0, 0) : group;
        name = group.isEmpty() ? name : group + u'(' + name.section(u'(', -1).remove(u')') + u')';
        group = closes ? QString() : group;
    }
    return names;
}

} // namespace

std::optional<UltralyticsTable::Row> UltralyticsTable::read(const QString& text)
{
    static const QRegularExpression heading(uR"(^\s+Epoch\s+GPU_mem\s+(.+)Instances\s+Size)"_s);
    // Every cell is padded on its left.
    if (!text.startsWith(u' ')) {
        return std::nullopt;
    }
    if (const auto match = heading.match(text); match.hasMatch()) {
        m_lossNames = wordsInRow(match.captured(1));
        m_epoch = 0;
        return Row();
    }
    const auto row = readEpoch(text);
    return row ? row : readValidation(text);
}

std::optional<UltralyticsTable::Row> UltralyticsTable::readEpoch(const QString& text)
{
    static const QRegularExpression epochRow(
        uR"(^\s+(\d+)/(\d+)\s+[\d.]+G\s+([^:]+?)\s+\S+\s+\S+:\s+\d+%.*?\s(\d+)/(\d+)(?:.*?([\d.]+)(it/s|s/it))?)"_s);
    const auto match = epochRow.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const qint64 epoch = match.captured(1).toLongLong();
    const qint64 batches = match.captured(5).toLongLong();
    Progress progress{((epoch - 1) * batches) + match.captured(4).toLongLong(),
                      match.captured(2).toLongLong() * batches};
    if (progress.total <= 0 || progress.done < 0) {
        return std::nullopt;
    }
    if (const double rate = match.captured(6).toDouble(); rate > 0) {
        progress.secondsLeft = static_cast<double>(progress.total - progress.done) *
                               (match.captured(7) == u"it/s" ? 1 / rate : rate);
    }
    Row row{.progress = progress, .isRedraw = std::exchange(m_epoch, epoch) == epoch};
    const QStringList cells = wordsInRow(match.captured(3));
    for (qsizetype i = 0; i < cells.size(); ++i) {
        row.loss += cells[i].toDouble();
        if (cells.size() > 1 && cells.size() == m_lossNames.size()) {
            row.values.emplaceBack(m_lossNames[i], cells[i].toDouble());
        }
    }
    m_awaitsValidation = true;
    return row;
}

std::optional<UltralyticsTable::Row> UltralyticsTable::readValidation(const QString& text)
{
    static const QRegularExpression heading(
        uR"(^\s+(?:Class\s+Images\s+Instances|classes)\s+([^:]+):)"_s);
    if (!m_awaitsValidation) {
        return std::nullopt;
    }
    if (const auto match = heading.match(text); match.hasMatch()) {
        m_metricNames = metricNamesIn(match.captured(1));
        return Row();
    }
    const QStringList cells = wordsInRow(text);
    if (cells.value(0) != u"all" || cells.size() <= m_metricNames.size()) {
        return std::nullopt;
    }
    m_awaitsValidation = false;
    Row row;
    const QStringList numbers = cells.mid(cells.size() - m_metricNames.size());
    for (qsizetype i = 0; i < numbers.size(); ++i) {
        row.values.emplaceBack(m_metricNames[i], numbers[i].toDouble());
    }
    return row;
}

} // namespace tasuki
