#pragma once

#include "run/Run.h"
#include "targets/colab/GoogleLinks.h"
#include "ui/Services.h"
#include "ui/Worded.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace tasuki {

// Google's sign-in or Drive consent, in the window or in the system's browser. It exists only
// while a link is on show, since a live page costs hundreds of megabytes.
class ConsentPanel : public Worded<QWidget> {
    Q_OBJECT

public:
    ConsentPanel(Run& run, Services services, QWidget* parent);

    void display(const Prompt& prompt);

signals:
    void dismissed();

protected:
    void present() override;

private:
    QPushButton* addButton(QLayout* row, const QString& name, const std::function<void()>& act);
    void openLink();
    void openInSystemBrowser();
    void watch(const QUrl& address);
    void land();
    void approve();
    [[nodiscard]] QString explanation() const;

    Run& m_run;
    Services m_services;
    Prompt m_prompt;
    QString m_host;
    google::Landing m_landing;
    bool m_wasRefused = false;
    bool m_isCopied = false;
    // The sign-in, or the machine, whose link the system's browser has been sent to.
    std::optional<QString> m_openedFor;

    QLabel* m_address;
    QLabel* m_countdown;
    QVBoxLayout* m_pageArea;
    QLabel* m_explanation;
    BrowserView* m_view = nullptr;
    QLineEdit* m_code;
    QPushButton* m_back = nullptr;
    QPushButton* m_external = nullptr;
    QPushButton* m_copy = nullptr;
    QPushButton* m_approve = nullptr;
};

} // namespace tasuki
