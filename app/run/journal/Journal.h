#pragma once

#include "messages/Message.h"

#include <QJsonObject>

namespace tasuki {

// A run's history on this PC: one JSON object a line, only ever appended to. A torn line costs
// that line alone.
class Journal {
public:
    explicit Journal(QString path) : m_path(std::move(path)) {}

    // The entries since the last read or append, by any process.
    Expected<QList<QJsonObject>> readNew();
    // `durably` waits for the disk: for entries that precede an act that costs money.
    Expected<void> append(QJsonObject entry, bool durably);

private:
    QString m_path;
    qint64 m_position = 0;
};

} // namespace tasuki
