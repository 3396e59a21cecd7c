#pragma once

#include <QList>
#include <QMap>
#include <QObject>
#include <QStringList>
#include <QUrl>

#include <optional>

namespace tasuki {

// What can be read from a training log.

struct Point {
    static constexpr qint64 kNoStep = -1;

    qint64 step = kNoStep;
    double value = 0;
    // Orders the points of different series from one log.
    qint64 line = 0;

    bool operator==(const Point&) const = default;
};

struct Curves {
    QList<Point> loss;
    QList<Point> learningRate;
    QMap<QString, QList<Point>> evaluations;
    // Every other metric, under the name that it was logged by.
    QMap<QString, QList<Point>> others;
    bool countsEpochs = false;

    [[nodiscard]] bool isEmpty() const
    {
        return loss.isEmpty() && evaluations.isEmpty() && others.isEmpty();
    }
};

struct Progress {
    qint64 done = 0;
    qint64 total = 0;
    std::optional<double> secondsLeft;
};

struct Diagnosis {
    Q_GADGET

public:
    // In snake case, these are the published codes.
    enum class Cause {
        CudaOom,
        HostOom,
        Bf16Unsupported,
        NoGpu,
        DiskFull,
        DriveQuota,
        DriveDisconnected,
        MissingModule,
        OldTorchao,
        GatedModel,
        GatedDataset,
        ReadOnlyToken,
        WandbKey,
        VersionClash,
        GpuTooSmall,
        GpuTooOld,
        SharedMemory,
        WeightsOnly,
        IoError,
        WorkerTimeout,
        WorkerLost,
        NanLoss,
        PythonError
    };
    Q_ENUM(Cause)

    Cause cause = Cause::PythonError;
    // The numbers or names that the log gives.
    QStringList args;
    bool isInMerge = false;
    // Of the line in the log; -1 when the cause is how the stage ended.
    qint64 offset = -1;
    // A misspelt name in the script would read the same.
    bool mayBeTypo = false;
    // Its run had no Drive: what the log calls /content/drive was the VM's own disk.
    bool lacksDrive = false;

    [[nodiscard]] Diagnosis withoutDrive() const
    {
        Diagnosis changed = *this;
        changed.lacksDrive = true;
        if (cause == Cause::DriveQuota || cause == Cause::DriveDisconnected) {
            changed.cause = cause == Cause::DriveQuota ? Cause::DiskFull : Cause::IoError;
        }
        return changed;
    }

    static Diagnosis nanLossSince(qint64 step, qint64 offset = -1)
    {
        return {Cause::NanLoss,
                {step == Point::kNoStep ? QString() : QString::number(step)},
                false,
                offset};
    }
};

struct LogSummary {
    Curves curves;
    std::optional<Progress> progress;
    std::optional<Diagnosis> diagnosis;
    QUrl wandbRun;
};

} // namespace tasuki
