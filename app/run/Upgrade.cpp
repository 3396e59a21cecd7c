#include "run/Upgrade.h"

namespace tasuki {
namespace {

// `needed` is a compute capability, as 8.9 or 89. Where the error names none, it is Ampere's.
std::optional<Upgrade> newerThan(const QString& hardware, QString needed)
{
    const QList<std::pair<QString, int>> bySize{
        {u"T4"_s, 75}, {u"L4"_s, 89}, {u"A100"_s, 80}, {u"H100"_s, 90}};
    const int least = needed.isEmpty() ? 80 : needed.remove(u'.').toInt();
    const auto suffices = [least](const auto& gpu) { return gpu.second >= least; };
    const auto present = std::ranges::find(bySize, hardware, &std::pair<QString, int>::first);
    const auto better = std::find_if(present, bySize.end(), suffices);
    return better == present || better == bySize.end() ? std::nullopt
                                                       : std::optional(Upgrade{better->first});
}

} // namespace

std::optional<Upgrade> upgradeFor(const Diagnosis& diagnosis, const Run& run)
{
    using enum Diagnosis::Cause;
    const QString hardware = run.history().state.hardware;
    if (run.key().target != TargetKind::Colab) {
        return std::nullopt;
    }
    if (diagnosis.cause == HostOom && !run.history().pipeline.highMem) {
        return Upgrade{{}, true};
    }
    const QMap<QString, QString> larger{
        {u"T4"_s, u"L4"_s}, {u"L4"_s, u"A100"_s}, {u"A100"_s, u"H100"_s}};
    if ((diagnosis.cause == CudaOom || diagnosis.cause == GpuTooSmall) &&
        larger.contains(hardware)) {
        return Upgrade{larger[hardware]};
    }
    if (diagnosis.cause == GpuTooOld) {
        return newerThan(hardware, diagnosis.args.value(0));
    }
    const bool lacksGpu = diagnosis.cause == NoGpu && run.pipeline().gpus.isEmpty();
    return lacksGpu || (diagnosis.cause == Bf16Unsupported && hardware == u"T4")
               ? std::optional(Upgrade{u"L4"_s})
               : std::nullopt;
}

bool reusesVm(const Run& run, const Upgrade& upgrade)
{
    const Pipeline& wanted = run.pipeline();
    return run.history().state.hasVmWith(upgrade.gpu.isEmpty() ? wanted.gpus
                                                               : QStringList{upgrade.gpu}) &&
           (wanted.highMem || upgrade.highMem) == run.history().pipeline.highMem &&
           isSameStore(wanted, run.history().pipeline);
}

} // namespace tasuki
