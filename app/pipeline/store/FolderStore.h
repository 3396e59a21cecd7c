#pragma once

#include "pipeline/store/Store.h"

namespace tasuki {

// A plain folder on this PC.
class LocalFolderStore : public Store {
public:
    [[nodiscard]] Expected<QString> resolveRoot(const RootRequest& request) const override;
    [[nodiscard]] QString spelt(const QString& root) const override;
};

// A plain folder on an SSH server. Its path may begin with ~.
class ServerFolderStore : public Store {
public:
    [[nodiscard]] Expected<QString> resolveRoot(const RootRequest& request) const override;
};

} // namespace tasuki
