#pragma once

#include "ui/Services.h"
#include "ui/Worded.h"

#include <QMenuBar>

namespace tasuki {

// The menu bar. It acts on settings itself, and leaves the rest to the window.
class MainMenu : public Worded<QMenuBar> {
    Q_OBJECT

public:
    MainMenu(Services services, QWidget* parent);

    void setRunRemovable(bool removable);

signals:
    void folderWanted();
    void sampleWanted();
    void removalWanted();
    void quitWanted();
    void signInForgotten();

protected:
    void present() override;

private:
    void addLanguages();

    Services m_services;
    QMenu* m_file;
    QMenu* m_options;
    QMenu* m_language;
    QAction* m_open;
    QAction* m_sample;
    QAction* m_remove;
    QAction* m_quit;
    QAction* m_systemBrowser;
    QAction* m_forget;
    QAction* m_systemLanguage = nullptr;
};

} // namespace tasuki
