#pragma once

#include "messages/Message.h"

#include <QHash>
#include <QJsonObject>
#include <QSet>

namespace tasuki {

// At the top of the folder, for files that are not yet whole. No VM can name it.
inline constexpr QStringView kDraftsName = u".tasuki-drafts";

// Finds where a VM's names lead in the folder on this PC. They are untrusted, and come
// percent-encoded. It reads each folder once, so one is made for each request.
class PcPaths {
public:
    explicit PcPaths(QString folder) : m_folder(std::move(folder)) {}

    // Where the file is, or would be: inside the folder, through no link, and no other name's.
    Expected<QString> find(const QString& name);
    // Each file's name, with its size and its time in milliseconds.
    Expected<QJsonObject> list();

private:
    struct Entries {
        QHash<QByteArray, QString> byVmName;
        QSet<QString> folded;
    };

    Entries& entriesOf(const QString& folder);
    QString entryFor(const QString& folder, const QByteArray& vmName);

    QString m_folder;
    QHash<QString, Entries> m_entries;
};

// For a message.
QString shownName(const QString& name);

} // namespace tasuki
