#pragma once

#include "ui/Services.h"
#include "ui/window/StopAll.h"

#include <QObject>

namespace tasuki {

class RunNotifier;
class RunList;
class SetupDialog;

// Opens the dialogs that are about the app or the account, and not about one run's stages.
class AppDialogs : public QObject {
    Q_OBJECT

public:
    AppDialogs(Services services, const RunList& list, RunNotifier& notifier, QWidget* window);

    void showSessions(const RunFinder& runFor);
    void showSettings();
    SetupDialog* showSetup();
    void saveReport();
    void askForSecrets();
    void askForWebhook(QWidget* over);

signals:
    void settingsChanged();

private:
    Services m_services;
    const RunList& m_list;
    RunNotifier& m_notifier;
    QWidget* m_window;
};

} // namespace tasuki
