#pragma once

#include "targets/colab/GoogleLinks.h"
#include "ui/Services.h"
#include "ui/widgets/Retranslatable.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace tasuki {

// Google's sign-in or Drive consent, in the window or in the system's browser. Keep one only
// while its link is on show, since a live page costs hundreds of megabytes.
class GooglePage : public Retranslatable<QWidget> {
    Q_OBJECT

public:
    enum class Purpose { SignIn, Drive };

    GooglePage(Services services, QWidget* parent);

    // The system's browser is sent to one link for each `subject`: a repeat is most likely still
    // open there.
    void open(const QUrl& link, Purpose purpose, const QString& subject);
    void setAnswered(bool isAnswered);
    // The owner's own words: at the top right, and on the button that leaves the page.
    void setTexts(const QString& note, const QString& quickExit);

signals:
    // `wasSeen` when the page itself showed it, and not only a person said so; `isPartial` when it
    // showed that a box was left unticked.
    void approved(bool wasSeen, const QString& code, bool isPartial);
    void denied();
    void left();

protected:
    void present() override;

private:
    // Why the page is in the system's browser although the built-in one is preferred.
    enum class Fallback { None, Refused, Crashed };

    QPushButton* addButton(QLayout* row, const QString& name, const std::function<void()>& act);
    void load();
    void watch(const QUrl& address);
    void land();
    void openPopUp(const QUrl& address);
    void recoverFromCrash();
    void fallBack(Fallback why);
    [[nodiscard]] QString explanation() const;

    Services m_services;
    QUrl m_link;
    Purpose m_purpose = Purpose::Drive;
    QString m_subject;
    std::optional<QString> m_openedFor;
    QString m_host;
    google::Landing m_landing;
    Fallback m_fallback = Fallback::None;
    bool m_hasCrashed = false;
    bool m_isCopied = false;
    bool m_isAnswered = false;

    QLabel* m_address;
    QLabel* m_note;
    QLabel* m_hint;
    QVBoxLayout* m_pageArea;
    QLabel* m_explanation;
    BrowserView* m_view = nullptr;
    QLineEdit* m_code;
    QPushButton* m_leave = nullptr;
    QPushButton* m_external = nullptr;
    QPushButton* m_copy = nullptr;
    QPushButton* m_approve = nullptr;
};

} // namespace tasuki
