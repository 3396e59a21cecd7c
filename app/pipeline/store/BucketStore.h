#pragma once

#include "pipeline/store/Store.h"

namespace tasuki {

// A Cloud Storage bucket, which Vertex AI mounts on every machine.
class BucketStore : public Store {
public:
    [[nodiscard]] Expected<QString> resolveRoot(const RootRequest& request) const override;
};

// Where a Vertex AI job finds the bucket.
QString bucketMount(const TargetConfig& config);

} // namespace tasuki
