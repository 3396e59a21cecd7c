#include "pipeline/store/HubStore.h"

namespace tasuki {

QString HubStore::located(const QString& path, const TargetConfig& config,
                          const QString& /*home*/) const
{
    return u"hf://buckets/"_s + config.hfBucket + path.mid(kMyDrive.size());
}

QStringList HubStore::runnerArguments(const TargetConfig& config) const
{
    return {u"--store=hf"_s, u"--bucket="_s + config.hfBucket};
}

QList<Message> HubStore::problemsWith(const Pipeline& pipeline) const
{
    QList<Message> problems;
    if (pipeline.targetConfig.hfBucket.isEmpty()) {
        problems << Message{Code::HubBucketNotNamed};
    }
    if (pipeline.env.contains(kHubToken.toString())) {
        problems << Message{Code::SecretInEnv, secrets()};
    }
    return problems;
}

} // namespace tasuki
