#include "pipeline/bundle/Zip.h"

#include "base/Text.h"

#include <QDir>
#include <QStringDecoder>

#include <zip.h>

namespace tasuki {
namespace {

constexpr unsigned kModeShift = 16;
constexpr zip_uint32_t kTypeBits = 0170000;
constexpr zip_uint32_t kLinkType = 0120000;
constexpr zip_uint32_t kOwnerExecutes = 0100;

std::optional<QString> entryName(const QByteArray& raw)
{
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = utf8(raw);
    auto name = utf8.hasError() ? decodeShiftJis(raw) : text;
    // Only after decoding: in Shift_JIS, a backslash's byte is also half of 表 and ソ.
    return name ? std::optional(name->replace(u'\\', u'/')) : name;
}

} // namespace

ZipWriter::ZipWriter(const QString& path)
    : m_path(path),
      m_zip(zip_open(path.toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard)
{
}

void ZipWriter::addData(const QString& name, const QByteArray& data, bool executable)
{
    m_buffers << data; // libzip reads its sources only when it closes.
    if (m_zip) {
        const auto size = static_cast<zip_uint64_t>(data.size());
        add(name, zip_source_buffer(m_zip.get(), m_buffers.constLast().constData(), size, 0),
            executable);
    }
}

void ZipWriter::addFile(const QString& name, const QString& path, bool executable)
{
    if (m_zip) {
        add(name, zip_source_file(m_zip.get(), path.toUtf8().constData(), 0, -1), executable);
    }
}

void ZipWriter::addUncompressed(const QString& name, const QString& path)
{
    addFile(name, path);
    if (m_zip && !m_failed) {
        const auto last = static_cast<zip_uint64_t>(zip_get_num_entries(m_zip.get(), 0) - 1);
        zip_set_file_compression(m_zip.get(), last, ZIP_CM_STORE, 0);
    }
}

Expected<void> ZipWriter::close()
{
    if (!m_zip || m_failed || zip_close(m_zip.get()) != 0) {
        const char* why = m_zip ? zip_strerror(m_zip.get()) : "zip_open";
        return failure(Code::CannotWrite, {m_path, QString::fromLocal8Bit(why)});
    }
    std::ignore = m_zip.release();
    return {};
}

void ZipWriter::add(const QString& name, zip_source* source, bool executable)
{
    const QByteArray entry = name.toUtf8();
    const zip_int64_t added =
        source != nullptr ? zip_file_add(m_zip.get(), entry.constData(), source, ZIP_FL_ENC_UTF_8)
                          : -1;
    if (added < 0) {
        zip_source_free(source);
        m_failed = true;
        return;
    }
    const auto index = static_cast<zip_uint64_t>(added);
    zip_set_file_compression(m_zip.get(), index, ZIP_CM_DEFLATE, 1);
    zip_file_set_external_attributes(m_zip.get(), index, 0, ZIP_OPSYS_UNIX,
                                     (executable ? 0100755U : 0100644U) << kModeShift);
}

ZipReader::ZipReader(const QString& path)
    : m_path(QDir::toNativeSeparators(path)),
      m_zip(zip_open(path.toUtf8().constData(), ZIP_RDONLY, nullptr), zip_discard)
{
}

Expected<QList<ZipEntry>> ZipReader::entries() const
{
    const zip_int64_t count = m_zip ? zip_get_num_entries(m_zip.get(), 0) : 0;
    if (count <= 0) {
        return failure(Code::ZipDamaged, {m_path});
    }
    QList<ZipEntry> entries;
    for (zip_uint64_t index = 0; index < static_cast<zip_uint64_t>(count); ++index) {
        zip_stat_t stat;
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        if (zip_stat_index(m_zip.get(), index, ZIP_FL_ENC_RAW, &stat) != 0 ||
            zip_file_get_external_attributes(m_zip.get(), index, 0, &system, &attributes) != 0) {
            return failure(Code::ZipDamaged, {m_path});
        }
        const auto name = entryName(stat.name);
        if (!name) {
            return failure(Code::ZipEntryName, {QString::fromUtf8(stat.name)});
        }
        const zip_uint32_t mode = system == ZIP_OPSYS_UNIX ? attributes >> kModeShift : 0;
        entries << ZipEntry{index,
                            *name,
                            stat.size,
                            (mode & kTypeBits) == kLinkType,
                            stat.encryption_method != ZIP_EM_NONE,
                            (mode & kOwnerExecutes) != 0};
    }
    return entries;
}

Expected<void> ZipReader::copy(const ZipEntry& entry, QIODevice& target) const
{
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(m_zip.get(), entry.index, 0), zip_fclose);
    QByteArray buffer(256LL * 1024, Qt::Uninitialized);
    for (quint64 copied = 0; file && copied <= entry.size;) {
        const zip_int64_t count =
            zip_fread(file.get(), buffer.data(), static_cast<zip_uint64_t>(buffer.size()));
        if (count == 0 && copied == entry.size) {
            return {};
        }
        if (count <= 0) {
            break;
        }
        if (target.write(buffer.constData(), count) != count) {
            return failure(Code::CannotWrite, {entry.name, target.errorString()});
        }
        copied += static_cast<quint64>(count);
    }
    return failure(Code::ZipDamaged, {entry.name});
}

} // namespace tasuki
