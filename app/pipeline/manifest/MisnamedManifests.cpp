#include "pipeline/manifest/MisnamedManifests.h"

#include "base/Text.h"
#include "pipeline/Project.h"
#include "pipeline/manifest/Manifest.h"

#include <QDir>
#include <QRegularExpression>

namespace tasuki {
namespace {

bool holdsStages(const QFileInfo& file)
{
    static const QRegularExpression stage(uR"(^\h*(\[\[\h*stage\h*\]\]|stage\h*=\h*\[))"_s,
                                          QRegularExpression::MultilineOption);
    QFile content(file.filePath());
    const QByteArray bytes =
        content.open(QIODevice::ReadOnly) ? content.read(kMaxManifestBytes) : QByteArray();
    return decodeText(bytes).value_or(QString()).contains(stage);
}

} // namespace

QList<Message> misnamedManifestsIn(const QString& folder)
{
    // Notepad adds .txt, and typing the ending where Explorer hides it doubles it.
    static const QRegularExpression nearMiss(uR"(\Apipeline\.toml(\.txt|\.toml|\.)*\z)"_s);
    static const QRegularExpression related(uR"(\.to?ml\b|\Apipeline(?!.*\.(py|sh|md)\z))"_s);
    const QFileInfo real(QDir(folder), kManifestName.toString());
    QList<Message> findings;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden)) {
        const QString name =
            file.fileName().normalized(QString::NormalizationForm_KC).trimmed().toLower();
        const bool isMeant =
            real.exists()
                ? name.contains(nearMiss) && file.lastModified() > real.lastModified()
                : name.contains(nearMiss) || (name.contains(related) && holdsStages(file));
        if (isMeant) {
            findings << Message{Code::MisnamedManifest, {file.fileName()}};
        }
    }
    return findings;
}

} // namespace tasuki
