#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace tasuki {

// The keys of [target] for a server of one's own and for Vertex AI. All are read whatever the
// kind, so that changing `kind`, or giving --target, is all that it takes.
struct Remote {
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
template <typename SomeRemote, typename Visit>
void forEachText(SomeRemote& remote, Visit visit)
{
    visit(QStringLiteral("host"), remote.host);
    visit(QStringLiteral("conda"), remote.conda);
    visit(QStringLiteral("project"), remote.project);
    visit(QStringLiteral("region"), remote.region);
    visit(QStringLiteral("bucket"), remote.bucket);
    visit(QStringLiteral("image"), remote.image);
    visit(QStringLiteral("machine"), remote.machine);
    visit(QStringLiteral("accelerator"), remote.accelerator);
    visit(QStringLiteral("service_account"), remote.serviceAccount);
}

// What reaching the target needs; the rest is in the plan.
QJsonObject toJson(const Remote& remote);
Remote remoteFromJson(const QJsonValue& json);

} // namespace tasuki
