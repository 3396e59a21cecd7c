#pragma once

#include "messages/Message.h"

#include <QByteArrayList>
#include <QIODevice>

#include <memory>

struct zip;
struct zip_source;

namespace tasuki {

class ZipWriter {
public:
    explicit ZipWriter(const QString& path);

    void addData(const QString& name, const QByteArray& data, bool executable = false);
    void addFile(const QString& name, const QString& path, bool executable = false);
    // For weights, which deflating slows down and does not shrink.
    void addUncompressed(const QString& name, const QString& path);
    // Nothing is on disk before this.
    Expected<void> close();

private:
    void add(const QString& name, zip_source* source, bool executable);

    QString m_path;
    QByteArrayList m_buffers;
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    bool m_failed = false;
};

struct ZipEntry {
    quint64 index = 0;
    // With / separators, and unchecked: it may lead anywhere.
    QString name;
    quint64 size = 0;
    bool isLink = false;
    bool isEncrypted = false;
    bool executable = false;
};

class ZipReader {
public:
    explicit ZipReader(const QString& path);

    [[nodiscard]] Expected<QList<ZipEntry>> entries() const;
    // Fails unless the entry has the size and the checksum that it declares.
    Expected<void> copy(const ZipEntry& entry, QIODevice& target) const;

private:
    QString m_path;
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
};

} // namespace tasuki
