#pragma once

#include "pipeline/store/Store.h"

namespace tasuki {

inline constexpr QStringView kDriveMount = u"/content/drive";

// Google Drive, as Colab mounts it.
class DriveStore : public Store {
    Q_DECLARE_TR_FUNCTIONS(DriveStore)

public:
    [[nodiscard]] Expected<QString> resolveRoot(const RootRequest& request) const override;
    [[nodiscard]] StoreTraits traits() const override
    {
        return {.needsConsent = true, .uploadsLater = true};
    }
    [[nodiscard]] QString name() const override { return u"Drive"_s; }
    [[nodiscard]] QStringList runnerArguments(const TargetConfig& config) const override;
    [[nodiscard]] QString sharedName(const QString& root) const override;
    [[nodiscard]] QString howToShare(const QString& root) const override;
};

} // namespace tasuki
