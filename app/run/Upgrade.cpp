#include "run/Upgrade.h"

namespace tasuki {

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
    if (diagnosis.cause == CudaOom && larger.contains(hardware)) {
        return Upgrade{larger[hardware]};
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
           (wanted.highMem || upgrade.highMem) == run.history().pipeline.highMem;
}

} // namespace tasuki
