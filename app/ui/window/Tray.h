#pragma once

#include "platform/RunNotifier.h"

#include <QSystemTrayIcon>

class QAction;

namespace tasuki {

// The tray icon: the most pressing run's state, and notifications.
class Tray : public QSystemTrayIcon {
    Q_OBJECT

public:
    explicit Tray(QWidget* window);

    void display(const QList<Run*>& runs);
    void announce(const Notification& call);
    void explainHiding();

signals:
    void showWanted();
    void quitWanted();

private:
    QAction* m_show;
    QAction* m_quit;
};

} // namespace tasuki
