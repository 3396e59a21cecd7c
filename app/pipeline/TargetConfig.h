#pragma once

#include <QJsonObject>
#include <QMap>
#include <QObject>
#include <QStringList>

namespace tasuki {
Q_NAMESPACE

enum class TargetKind { Colab, Local, Ssh, Vertex };
Q_ENUM_NS(TargetKind)

// Where a Colab run keeps its root.
enum class ColabStore { Drive, Pc, Hf };
Q_ENUM_NS(ColabStore)

// The keys of [target] that only one kind uses. All are read whatever the kind, so that changing
// `kind`, or giving --target, is all that it takes.
struct TargetConfig {
    ColabStore store = ColabStore::Drive;
    // OWNER/NAME
    QString hfBucket;

    QString host;
    QString conda;
    // A count, or else indices; with neither, one GPU if the server has any.
    double gpuCount = 0;
    QStringList gpuIndices;

    QString project;
    QString region;
    QString bucket;
    QString image;
    QString machine;
    QString accelerator;
    double acceleratorCount = 0;
    // Of the boot disk; 0 leaves it to Vertex AI.
    double diskGb = 0;
    bool spot = false;
    QString serviceAccount;
    // From a secret's name to its entry, where they differ.
    QMap<QString, QString> secretManager;
};

// One list of the text keys serves reading, writing and storing.
template <typename SomeConfig, typename Visit>
void forEachText(SomeConfig& config, Visit visit)
{
    visit(QStringLiteral("host"), config.host);
    visit(QStringLiteral("conda"), config.conda);
    visit(QStringLiteral("project"), config.project);
    visit(QStringLiteral("region"), config.region);
    visit(QStringLiteral("bucket"), config.bucket);
    visit(QStringLiteral("image"), config.image);
    visit(QStringLiteral("machine"), config.machine);
    visit(QStringLiteral("accelerator"), config.accelerator);
    visit(QStringLiteral("service_account"), config.serviceAccount);
}

// What reaching the target needs; the rest is in the plan.
QJsonObject toJson(const TargetConfig& config);
TargetConfig targetConfigFromJson(const QJsonValue& json);

} // namespace tasuki
