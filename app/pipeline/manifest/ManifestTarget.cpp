#include "pipeline/manifest/ManifestTarget.h"

#include "base/EnumNames.h"
#include "pipeline/manifest/Manifest.h"

#include <QRegularExpression>

#include <cmath>

namespace tasuki {
namespace {

// These become arguments of ssh and gcloud, so none may pass for an option or a wildcard.
void checkShape(TomlTable& target, const QString& key, const QString& value)
{
    static const QRegularExpression plain(uR"(\A[A-Za-z0-9_][\w.\-]*\z)"_s);
    static const QRegularExpression address(uR"(\A[A-Za-z0-9_][\w.\-@:/%]*\z)"_s);
    const bool isAddress =
        key == u"host" || key == u"image" || key == u"project" || key == u"service_account";
    if (!value.isEmpty() && key != u"conda" && !value.contains(isAddress ? address : plain)) {
        target.report(key, Code::BadTargetValue, {key, value});
    }
}

double wholeNumber(TomlTable& target, const QString& key, double largest = 1024)
{
    const double number = target.positiveNumber(key);
    if (number != std::floor(number) || number > largest) {
        target.report(key, Code::BadTargetValue, {key, QString::number(number)});
    }
    return number;
}

template <typename Value>
Value readChecked(TomlTable& target, const QString& key, Expected<Value> (*read)(const QString&))
{
    const Expected<Value> value = read(target.text(key));
    if (!value) {
        target.report(key, value.error().code, value.error().args);
    }
    return value.value_or(Value());
}

} // namespace

Expected<ColabStore> colabStoreFrom(const QString& typed)
{
    const QString name = typed.normalized(QString::NormalizationForm_KC).trimmed().toLower();
    const auto store = name.isEmpty() ? ColabStore::Drive : fromName<ColabStore>(name);
    return store ? Expected<ColabStore>(*store) : failure(Code::UnknownStore, {typed});
}

Expected<QString> hubBucketFrom(const QString& typed)
{
    static const QRegularExpression address(uR"(\A(hf://|https://huggingface\.co/)buckets/|/\z)"_s);
    static const QRegularExpression name(uR"(\A\w[\w.\-]{0,95}/\w[\w.\-]{0,95}\z)"_s);
    QString bucket = typed.normalized(QString::NormalizationForm_KC).trimmed().remove(address);
    // The text is not repeated: it may be a token, pasted here by mistake.
    if (!bucket.isEmpty() && (!bucket.contains(name) || bucket.contains(u".."))) {
        return failure(Code::BadHubBucket);
    }
    return bucket;
}

TargetConfig readTargetConfig(TomlTable& target)
{
    static const QRegularExpression index(uR"(\A\d{1,3}\z)"_s);
    TargetConfig config{.store = readChecked(target, u"store"_s, colabStoreFrom),
                        .hfBucket = readChecked(target, u"hf_bucket"_s, hubBucketFrom)};
    forEachText(config,
                [&](const QString& key, QString& value) { value = target.text(key).trimmed(); });
    config.bucket.remove(QRegularExpression(uR"(\Ags://|/\z)"_s));
    if (!config.hfBucket.isEmpty() && !target.has(u"store"_s)) {
        target.report(u"hf_bucket"_s, Code::HubBucketWithoutStore);
    }
    // Vertex AI's key, taken for the hub's.
    if (config.store == ColabStore::Hf && !target.has(u"hf_bucket"_s) &&
        config.bucket.contains(u'/')) {
        target.report(u"bucket"_s, Code::UnknownKey, {u"bucket"_s, u"hf_bucket"_s});
        config.bucket.clear();
    }
    config.accelerator = config.accelerator.toUpper().replace(u'-', u'_');
    forEachText(config,
                [&](const QString& key, const QString& value) { checkShape(target, key, value); });
    if (target.holdsList(u"gpus"_s)) {
        config.gpuIndices = target.scalars(u"gpus"_s);
        config.gpuIndices.removeDuplicates();
        if (config.gpuIndices.filter(index) != config.gpuIndices) {
            target.report(u"gpus"_s, Code::BadGpus);
        }
    } else {
        config.gpuCount = wholeNumber(target, u"gpus"_s);
    }
    config.acceleratorCount = wholeNumber(target, u"accelerator_count"_s);
    config.diskGb = wholeNumber(target, u"disk_gb"_s, 65536);
    config.spot = target.boolean(u"spot"_s, false);
    if (auto entries = target.table(u"secret_manager"_s)) {
        for (const QString& name : entries->keys()) {
            checkShape(*entries, name, config.secretManager[name] = entries->text(name));
        }
    }
    return config;
}

} // namespace tasuki
