#include "pipeline/Bundle.h"

#include "base/Files.h"
#include "base/Json.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include <zip.h>

#include <memory>

namespace tasuki {

namespace {

constexpr qint64 kFilesApartBytes = 4LL * 1024 * 1024;

class ZipWriter {
public:
    explicit ZipWriter(const QString& path)
        : m_path(path),
          m_zip(zip_open(path.toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr),
                zip_discard)
    {
    }

    void addData(const QString& name, const QByteArray& data)
    {
        m_buffers << data; // libzip reads its sources only when it closes.
        if (m_zip) {
            const auto size = static_cast<zip_uint64_t>(data.size());
            add(name, zip_source_buffer(m_zip.get(), m_buffers.constLast().constData(), size, 0));
        }
    }

    void addFile(const QString& name, const QString& path)
    {
        if (m_zip) {
            add(name, zip_source_file(m_zip.get(), path.toUtf8().constData(), 0, -1));
        }
    }

    Expected<void> close()
    {
        if (!m_zip || m_failed || zip_close(m_zip.get()) != 0) {
            const char* why = m_zip ? zip_strerror(m_zip.get()) : "zip_open";
            return failure(Code::CannotWrite, {m_path, QString::fromLocal8Bit(why)});
        }
        std::ignore = m_zip.release();
        return {};
    }

private:
    void add(const QString& name, zip_source_t* source)
    {
        const QByteArray entry = name.toUtf8();
        const zip_int64_t index = source != nullptr ? zip_file_add(m_zip.get(), entry.constData(),
                                                                   source, ZIP_FL_ENC_UTF_8)
                                                    : -1;
        if (index < 0) {
            zip_source_free(source);
            m_failed = true;
            return;
        }
        zip_set_file_compression(m_zip.get(), static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE, 1);
    }

    QString m_path;
    QByteArrayList m_buffers;
    std::unique_ptr<zip_t, void (*)(zip_t*)> m_zip;
    bool m_failed = false;
};

void addRunner(ZipWriter& zip, const QJsonObject& plan)
{
    const QDir runner(u":/runner"_s);
    for (QDirIterator it(runner.path(), QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
        const QString path = it.next();
        zip.addData(runner.relativeFilePath(path), readResource(path));
    }
    zip.addData(u"plan.json"_s, compact(plan));
}

void addSources(ZipWriter& zip, const Project& project)
{
    for (const auto& [path, file] : project.files.byPath.asKeyValueRange()) {
        if (file.mended) {
            zip.addData(u"files/"_s + path, *file.mended);
        } else {
            zip.addFile(u"files/"_s + path, QDir(project.folder).filePath(path));
        }
    }
}

// The plan holds hashes taken before the zip was written.
Expected<void> checkUnedited(const Project& project)
{
    for (const auto& [path, file] : project.files.byPath.asKeyValueRange()) {
        if (QFileInfo(project.folder, path).lastModified() != file.modified) {
            return failure(Code::EditedWhileStarting, {path});
        }
    }
    return {};
}

} // namespace

Expected<void> writeBundle(const QString& path, const Project& project, const PlanOptions& options)
{
    const bool apart = project.files.bytes > kFilesApartBytes;
    QJsonObject plan = compilePlan(project, options);
    plan[u"files_apart"] = apart;
    QFile::remove(filesBundleOf(path));

    ZipWriter job(path);
    addRunner(job, plan);
    if (apart) {
        ZipWriter files(filesBundleOf(path));
        addSources(files, project);
        if (auto written = files.close(); !written) {
            return written;
        }
    } else {
        addSources(job, project);
    }
    return job.close().and_then([&] { return checkUnedited(project); });
}

Expected<QByteArray> statusBundle(const Project& project)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"status.zip"_s);
    ZipWriter zip(path);
    addRunner(zip, compilePlan(project, {}));
    return zip.close().and_then([&] { return readFile(path); });
}

QString filesBundleOf(const QString& bundlePath)
{
    return bundlePath.chopped(4) + u".files.zip"_s;
}

} // namespace tasuki
