#include "pipeline/store/BucketStore.h"

namespace tasuki {

QString bucketMount(const TargetConfig& config)
{
    return u"/gcs/"_s + config.bucket;
}

Expected<QString> BucketStore::resolveRoot(const RootRequest& request) const
{
    return rootUnder(bucketMount(request.pipeline.targetConfig), typedOrDefault(request));
}

} // namespace tasuki
