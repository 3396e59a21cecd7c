#include "logs/Metrics.h"

#include <QDateTime>

namespace tasuki {

using namespace Qt::StringLiterals;

namespace {

constexpr double kMebibytesInGibibyte = 1024;

std::optional<double> numberIn(const QString& cell)
{
    bool isNumber = false;
    const double value = cell.section(u' ', 0, 0).remove(u'%').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QStringList cellsOf(const QString& line)
{
    QStringList cells = line.split(u',');
    for (QString& cell : cells) {
        cell = cell.trimmed();
    }
    return cells;
}

} // namespace

void Metrics::addSample(const QJsonObject& sample)
{
    const qint64 at = qRound64(sample[u"at"].toDouble() * 1000);
    if (!measurements.isEmpty() && measurements.constLast().at == at) {
        return; // Stored twice, by an app that died before it had journalled it.
    }
    measurements << Measurement{at};
    addGpuTable(sample[u"gpus"].toString(), at);
    using Kind = Gauge::Kind;
    for (const auto& [kind, key] :
         {std::pair(Kind::Cpu, u"cpu"_s), {Kind::Ram, u"ram"_s}, {Kind::Disk, u"disk"_s}}) {
        if (sample[key].isDouble()) {
            measurements.last().values[{Gauge::kHost, kind}] = sample[key].toDouble();
        }
        if (const QJsonValue total = sample[key + u"_total"_s]; total.isDouble()) {
            capacities[{Gauge::kHost, kind}] = total.toDouble();
        }
    }
}

bool Metrics::addGpuTable(const QString& csv, qint64 at)
{
    using Kind = Gauge::Kind;
    const QMap<QString, Kind> kinds{{u"utilization.gpu"_s, Kind::GpuUse},
                                    {u"memory.used"_s, Kind::GpuMemory},
                                    {u"temperature.gpu"_s, Kind::GpuTemperature},
                                    {u"power.draw"_s, Kind::GpuPower}};
    const QStringList lines = csv.split(u'\n', Qt::SkipEmptyParts);
    QStringList heads = cellsOf(lines.value(0));
    std::ranges::transform(heads, heads.begin(),
                           [](const QString& head) { return head.section(u' ', 0, 0); });
    if (std::ranges::none_of(heads, [&](const QString& head) { return kinds.contains(head); })) {
        return false;
    }
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = cellsOf(line);
        const auto cell = [&](const QString& head) { return cells.value(heads.indexOf(head)); };
        if (cells.size() != heads.size() || line == lines.first()) {
            continue;
        }
        const int gpu = cell(u"index"_s).toInt();
        if (at == 0) {
            measurements << Measurement{
                QDateTime::fromString(cell(u"timestamp"_s), u"yyyy/MM/dd HH:mm:ss.zzz")
                    .toMSecsSinceEpoch()};
        }
        gpuNames[gpu] = cell(u"name"_s);
        for (const auto& [head, kind] : kinds.asKeyValueRange()) {
            if (const auto value = numberIn(cell(head))) {
                measurements.last().values[{gpu, kind}] =
                    kind == Kind::GpuMemory ? *value / kMebibytesInGibibyte : *value;
            }
        }
        if (const auto total = numberIn(cell(u"memory.total"_s))) {
            capacities[{gpu, Kind::GpuMemory}] = *total / kMebibytesInGibibyte;
        }
    }
    return true;
}

QMap<Gauge, Spread> Metrics::spreads() const
{
    QMap<Gauge, Spread> spreads;
    for (const Measurement& measurement : measurements) {
        for (const auto& [gauge, value] : measurement.values.asKeyValueRange()) {
            Spread& spread = spreads[gauge];
            spread.minimum = spread.count == 0 ? value : std::min(spread.minimum, value);
            spread.maximum = spread.count == 0 ? value : std::max(spread.maximum, value);
            spread.mean += (value - spread.mean) / static_cast<double>(++spread.count);
        }
    }
    return spreads;
}

} // namespace tasuki
