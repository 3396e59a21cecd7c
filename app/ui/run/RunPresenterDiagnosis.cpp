#include "logs/LogText.h"
#include "ui/run/RunPresenter.h"

namespace tasuki {

std::optional<Upgrade> RunPresenter::upgradeFor(const Diagnosis& diagnosis) const
{
    using enum Diagnosis::Cause;
    const QString hardware = m_history.state.hardware;
    if (m_run.key().target != TargetKind::Colab) {
        return std::nullopt;
    }
    if (diagnosis.cause == HostOom && !m_history.pipeline.highMem) {
        return Upgrade{{}, true};
    }
    const QMap<QString, QString> larger{
        {u"T4"_s, u"L4"_s}, {u"L4"_s, u"A100"_s}, {u"A100"_s, u"H100"_s}};
    if (diagnosis.cause == CudaOom && larger.contains(hardware)) {
        return Upgrade{larger[hardware]};
    }
    const bool lacksGpu = diagnosis.cause == NoGpu && m_run.pipeline().gpus.isEmpty();
    return lacksGpu || (diagnosis.cause == Bf16Unsupported && hardware == u"T4")
               ? std::optional(Upgrade{u"L4"_s})
               : std::nullopt;
}

BannerText RunPresenter::aboutDiagnosis(const Diagnosis& diagnosis) const
{
    BannerText banner{diagnosis.cause == Diagnosis::Cause::NanLoss ? Tone::Warning : Tone::Bad,
                      LogText::causeOf(diagnosis),
                      LogText::numbered(LogText::fixesFor(diagnosis), u"  "_s)};
    if (diagnosis.offset >= 0) {
        banner.offers << Offer{Action::ShowLine, tr("Show the line")};
    }
    if (const auto upgrade = upgradeFor(diagnosis)) {
        banner.offers << Offer{Action::RetryLarger, upgrade->highMem
                                                        ? tr("Retry with high RAM")
                                                        : tr("Retry on %1").arg(upgrade->gpu)};
    }
    return banner;
}

} // namespace tasuki
