#pragma once

#include <QJsonObject>
#include <QMap>
#include <QObject>

#include <optional>

namespace tasuki {

// One thing that is measured: of a GPU, or with no index, of the host.
struct Gauge {
    Q_GADGET

public:
    enum class Kind { GpuUse, GpuMemory, GpuTemperature, GpuPower, Cpu, Ram, Disk };
    Q_ENUM(Kind)

    int gpu = kHost;
    Kind kind = Kind::Cpu;

    static constexpr int kHost = 9999;
    auto operator<=>(const Gauge&) const = default;
};

struct Measurement {
    qint64 at = 0;
    // In %, GiB, °C and W. What a sensor did not give is absent, never zero.
    QMap<Gauge, double> values;
};

struct Spread {
    double mean = 0;
    double minimum = 0;
    double maximum = 0;
    qsizetype count = 0;
};

struct Metrics {
    QList<Measurement> measurements;
    // Of memory and disk.
    QMap<Gauge, double> capacities;
    QMap<int, QString> gpuNames;

    // The runner's "metrics" event.
    void addSample(const QJsonObject& sample);
    // What `nvidia-smi --format=csv` prints, with or without units, for any number of moments.
    // False if it is no such text.
    bool addGpuTable(const QString& csv, qint64 at = 0);
    [[nodiscard]] QMap<Gauge, Spread> spreads() const;
};

} // namespace tasuki
