#pragma once

#include "ui/watch/LogView.h"

#include <QUrl>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace tasuki {

// A stage's log, with the choice of attempt, search and saving.
class LogPage : public Retranslatable<QWidget> {
    Q_OBJECT

public:
    explicit LogPage(QWidget* parent);

    // One stage's logs, oldest first.
    void display(const QStringList& logs, const QUrl& wandbRun);
    // In the newest attempt.
    void showOffset(qint64 offset);

protected:
    void present() override;

private:
    QToolButton* addButton(QLayout* row, const std::function<void()>& act);
    void search(bool backwards);
    void save();

    QStringList m_logs;
    QUrl m_wandbRun;
    LogView* m_view;
    QComboBox* m_attempt;
    QLineEdit* m_search;
    QLabel* m_news;
    QToolButton* m_previous;
    QToolButton* m_next;
    QToolButton* m_error;
    QToolButton* m_wandb;
    QToolButton* m_save;
};

} // namespace tasuki
