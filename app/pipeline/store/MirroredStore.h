#pragma once

#include "messages/MirrorWording.h"
#include "pipeline/store/Store.h"

namespace tasuki {

// A plain copy of the VM's MyDrive folder, which is on the VM's own disk. So a root has the path
// that it would have on Drive.
class MirroredStore : public Store {
public:
    [[nodiscard]] Expected<QString> resolveRoot(const RootRequest& request) const override
    {
        return rootUnder(kMyDrive.toString(), typedOrDefault(request));
    }
    [[nodiscard]] StoreTraits traits() const override
    {
        return {.uploadsLater = true, .isMirrored = true};
    }
    [[nodiscard]] QString name() const override { return nameOf(mirror()); }
    [[nodiscard]] QString sharedName(const QString& root) const override
    {
        return root.mid(kMyDrive.size() + 1);
    }
};

} // namespace tasuki
