#include "pipeline/ManifestRemote.h"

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

} // namespace

Remote readRemote(TomlTable& target)
{
    static const QRegularExpression index(uR"(\A\d{1,3}\z)"_s);
    Remote remote;
    forEachText(remote,
                [&](const QString& key, QString& value) { value = target.text(key).trimmed(); });
    remote.bucket.remove(QRegularExpression(uR"(\Ags://|/\z)"_s));
    remote.accelerator = remote.accelerator.toUpper().replace(u'-', u'_');
    forEachText(remote,
                [&](const QString& key, const QString& value) { checkShape(target, key, value); });
    if (target.holdsList(u"gpus"_s)) {
        remote.gpuIndices = target.scalars(u"gpus"_s);
        remote.gpuIndices.removeDuplicates();
        if (remote.gpuIndices.filter(index) != remote.gpuIndices) {
            target.report(u"gpus"_s, Code::BadGpus);
        }
    } else {
        remote.gpuCount = wholeNumber(target, u"gpus"_s);
    }
    remote.acceleratorCount = wholeNumber(target, u"accelerator_count"_s);
    remote.diskGb = wholeNumber(target, u"disk_gb"_s, 65536);
    remote.spot = target.boolean(u"spot"_s, false);
    if (auto entries = target.table(u"secret_manager"_s)) {
        for (const QString& name : entries->keys()) {
            checkShape(*entries, name, remote.secretManager[name] = entries->text(name));
        }
    }
    return remote;
}

} // namespace tasuki
