#include "run/journal/Journal.h"

#include "base/Durable.h"
#include "base/Json.h"

#include <QFile>

namespace tasuki {

namespace {

constexpr int kJournalFormat = 1;

} // namespace

Expected<QList<QJsonObject>> Journal::readNew()
{
    QFile file(m_path);
    QList<QJsonObject> entries;
    if (file.size() <= m_position) {
        return entries;
    }
    if (!file.open(QIODevice::ReadOnly) || !file.seek(m_position)) {
        return failure(Code::UnreadableFile, {m_path, file.errorString()});
    }
    qint64 position = m_position;
    for (QByteArray line = file.readLine(); !line.isEmpty(); line = file.readLine()) {
        const QJsonObject entry = parseObject(line);
        if (const int format = entry[u"format"].toInt(); format > kJournalFormat) {
            return failure(Code::NewerFormat,
                           {m_path, QString::number(format), QString::number(kJournalFormat)});
        }
        if (!entry.isEmpty()) {
            entries << entry;
        }
        // A last line that is neither whole nor ended may still be being written.
        if (!entry.isEmpty() || line.endsWith('\n')) {
            position += line.size();
        }
    }
    m_position = position;
    return entries;
}

Expected<void> Journal::append(QJsonObject entry, bool durably)
{
    entry[u"format"] = kJournalFormat;
    QByteArray line = compact(entry) + '\n';
    QFile file(m_path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered)) {
        return failure(Code::CannotWrite, {m_path, file.errorString()});
    }
    if (file.size() > 0 && file.seek(file.size() - 1) && file.read(1) != "\n") {
        line.prepend('\n');
    }
    if (file.write(line) != line.size() || (durably && !reachDisk(file))) {
        return failure(Code::CannotWrite, {m_path, file.errorString()});
    }
    m_position = file.size();
    return {};
}

} // namespace tasuki
