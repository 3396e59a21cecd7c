#pragma once

#include "messages/Message.h"

#include <QList>

namespace tasuki {

inline constexpr qint64 kMaxNotebookBytes = 100LL * 1024 * 1024;

struct Cell {
    QString type;
    QString source;

    [[nodiscard]] bool isCode() const { return type == u"code"; }
};

bool isNotebookPath(const QString& path);
Expected<QList<Cell>> readNotebook(const QByteArray& content);
// Cells alone. Outputs may hold tokens, and running a notebook must not count as editing it.
QByteArray writeNotebook(const QList<Cell>& cells);

} // namespace tasuki
