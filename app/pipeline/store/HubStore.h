#pragma once

#include "pipeline/store/MirroredStore.h"

namespace tasuki {

inline constexpr QStringView kHubToken = u"HF_TOKEN";

// A private Hugging Face bucket, which the runner fills itself.
class HubStore : public MirroredStore {
    Q_DECLARE_TR_FUNCTIONS(HubStore)

public:
    [[nodiscard]] Mirror mirror() const override { return Mirror::Hub; }
    [[nodiscard]] QString located(const QString& path, const TargetConfig& config,
                                  const QString& home) const override;
    [[nodiscard]] QStringList runnerArguments(const TargetConfig& config) const override;
    [[nodiscard]] QStringList secrets() const override { return {kHubToken.toString()}; }
    [[nodiscard]] QList<Message> problemsWith(const Pipeline& pipeline) const override;
};

} // namespace tasuki
