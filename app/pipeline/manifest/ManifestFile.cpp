#include "pipeline/manifest/ManifestFile.h"

#include "base/Files.h"
#include "base/Text.h"

#include <QDateTime>
#include <QFileInfo>

namespace tasuki {

ManifestFile::ManifestFile(QString path) : m_path(std::move(path)), m_loaded(onDisk()) {}

QString ManifestFile::text() const
{
    return decodeText(m_loaded.value_or(QByteArray())).value_or(QString());
}

bool ManifestFile::hasChangedOnDisk() const
{
    return onDisk() != m_loaded;
}

Expected<void> ManifestFile::save(QString text, bool keepsCopy)
{
    if (const auto old = onDisk(); old && keepsCopy) {
        const QString time = QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss-zzz");
        if (auto kept = writeFile(u"%1/pipeline-%2.toml"_s.arg(backups(), time), *old); !kept) {
            return kept;
        }
    }
    if (m_loaded && m_loaded->contains('\r')) {
        text.replace(u"\n"_s, u"\r\n"_s);
    }
    return writeFile(m_path, text.toUtf8()).map([&] { m_loaded = text.toUtf8(); });
}

// A folder that is never sent.
QString ManifestFile::backups() const
{
    return QFileInfo(m_path).path() + u"/.tasuki"_s;
}

std::optional<QByteArray> ManifestFile::onDisk() const
{
    const auto content = QFileInfo(m_path).isFile() ? readFile(m_path) : failure(Code::NoPipeline);
    return content ? std::optional(*content) : std::nullopt;
}

} // namespace tasuki
