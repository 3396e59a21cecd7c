#include "run/transfer/PcPaths.h"

#include "base/Files.h"
#include "pipeline/store/PcNames.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>

#include <algorithm>

namespace tasuki {

namespace {

bool isPathPart(const QByteArray& part)
{
    return !part.isEmpty() && part != "." && part != ".." && !part.contains('\0') &&
           !part.contains('/');
}

// Not isSymLink(), which counts a Windows shortcut: that is a file like any other.
bool leadsElsewhere(const QFileInfo& info)
{
    return info.isSymbolicLink() || info.isJunction();
}

} // namespace

Expected<QString> PcPaths::find(const QString& name)
{
    const QByteArray bytes = QByteArray::fromPercentEncoding(name.toUtf8());
    const QByteArrayList parts = bytes.split('/');
    if (bytes.size() > kMaxPathBytes || !std::ranges::all_of(parts, isPathPart)) {
        return failure(Code::PcBadName, {shownName(name)});
    }
    QString path = m_folder;
    for (const QByteArray& part : parts) {
        path += u'/' + entryFor(path, part);
        if (leadsElsewhere(QFileInfo(path))) {
            return failure(Code::PcLinkInTheWay, {QDir::toNativeSeparators(path)});
        }
    }
    return path;
}

Expected<QJsonObject> PcPaths::list()
{
    // Sorted, since a QJsonObject moves all that follow a new key.
    QMap<QString, QJsonArray> found;
    QList<std::pair<QString, QByteArray>> folders{{m_folder, {}}};
    while (!folders.isEmpty()) {
        const auto [folder, prefix] = folders.takeLast();
        // It would pass for empty, and the stages that filled it would run again.
        if (!QDir(folder).isReadable()) {
            return failure(Code::PcCannotRead,
                           {QDir::toNativeSeparators(folder), qt_error_string(-1)});
        }
        const QHash<QByteArray, QString> entries = entriesOf(folder).byVmName;
        for (const auto& [vmName, entry] : entries.asKeyValueRange()) {
            const QFileInfo info(folder + u'/' + entry);
            if (leadsElsewhere(info)) {
                continue;
            }
            if (info.isDir()) {
                folders.emplace_back(info.filePath(), prefix + vmName + '/');
            } else if (info.isFile()) {
                found[QString::fromLatin1(QByteArray(prefix + vmName).toPercentEncoding("/"))] = {
                    info.size(), info.lastModified().toMSecsSinceEpoch()};
            }
        }
    }
    QJsonObject files;
    for (const auto& [name, facts] : found.asKeyValueRange()) {
        files.insert(name, facts);
    }
    return files;
}

PcPaths::Entries& PcPaths::entriesOf(const QString& folder)
{
    if (const auto known = m_entries.find(folder); known != m_entries.end()) {
        return *known;
    }
    Entries entries;
    QStringList names = QDir(folder).entryList(
        QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
    if (folder == m_folder) {
        names.removeAll(kDraftsName);
        entries.folded << kDraftsName.toString();
    }
    for (const QString& name : std::as_const(names)) {
        entries.folded << name.toCaseFolded();
        if (const QByteArray vmName = vmNameOf(name); isPathPart(vmName)) {
            entries.byVmName[vmName] = name;
        }
    }
    return *m_entries.insert(folder, entries);
}

QString PcPaths::entryFor(const QString& folder, const QByteArray& vmName)
{
    Entries& entries = entriesOf(folder);
    QString& entry = entries.byVmName[vmName];
    if (entry.isEmpty()) {
        entry = pcNameOf(vmName);
        // Windows also answers to short names such as CHECKP~1, which no listing shows.
        const bool isShortName = entry.contains(u'~') && QFileInfo::exists(folder + u'/' + entry);
        if (isShortName || entries.folded.contains(entry.toCaseFolded())) {
            entry = distinctPcNameOf(vmName);
        }
        entries.folded << entry.toCaseFolded();
    }
    return entry;
}

QString shownName(const QString& name)
{
    return QString::fromUtf8(QByteArray::fromPercentEncoding(name.toUtf8()).left(kMaxPathBytes));
}

} // namespace tasuki
