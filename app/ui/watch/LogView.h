#pragma once

#include "logs/LogIndex.h"
#include "ui/widgets/Retranslatable.h"

#include <QAbstractScrollArea>
#include <QTimer>

#include <atomic>
#include <memory>

namespace tasuki {

// One log as a terminal would show it. It follows the end unless scrolled up.
class LogView : public Retranslatable<QAbstractScrollArea> {
    Q_OBJECT

public:
    explicit LogView(QWidget* parent);

    // Call again whenever the file may have grown.
    void display(const QString& path);
    [[nodiscard]] const QString& path() const { return m_index.path(); }
    // False while a large log is being indexed, and only its end can be seen.
    [[nodiscard]] bool isIndexed() const { return !m_isIndexing; }
    [[nodiscard]] QString visibleText() const;
    [[nodiscard]] QString selectedText() const;

    void find(LogIndex::Query query);
    void showOffset(qint64 offset);

signals:
    void searched(bool isFound);

protected:
    void present() override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void catchUp();
    void indexInBackground(const LogIndex& whole);
    void updateRange();
    void showRow(qint64 row);
    void copy() const;
    [[nodiscard]] qint64 rowAt(const QPointF& position) const;
    [[nodiscard]] int pageRows() const;

    LogIndex m_index;
    QList<Row> m_shown;
    bool m_isIndexing = false;
    bool m_follows = true;
    // The selection is whole rows; -1 for none.
    qint64 m_anchor = -1;
    qint64 m_caret = -1;
    // What was asked for before the index was ready.
    std::function<void()> m_deferred;
    // Moves on when the log changes or a new search begins, which withdraws the last.
    std::shared_ptr<std::atomic<int>> m_turn = std::make_shared<std::atomic<int>>(0);
    QTimer m_batch;
    QAction* m_copy;
};

} // namespace tasuki
