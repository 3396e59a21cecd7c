#include "ui/ConsentPanel.h"

#include "ui/Situation.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tasuki {

ConsentPanel::ConsentPanel(Run& run, Services services, QWidget* parent)
    : Worded(parent), m_run(run), m_services(services), m_address(plainLabel(this, 1, true)),
      m_countdown(plainLabel(this)), m_pageArea(new QVBoxLayout),
      m_explanation(plainLabel(this, 1.1)), m_code(new QLineEdit(this))
{
    auto* top = new QHBoxLayout;
    m_address->setMinimumWidth(1);
    top->addWidget(m_address, 1);
    top->addWidget(m_countdown);

    auto* frame = new QFrame(this);
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setBackgroundRole(QPalette::Base);
    frame->setAutoFillBackground(true);
    frame->setLayout(m_pageArea);
    m_pageArea->setContentsMargins({});
    m_pageArea->addWidget(m_explanation);
    m_explanation->setObjectName("explanation");
    m_explanation->setAlignment(Qt::AlignCenter);
    m_explanation->setWordWrap(true);
    m_explanation->setMargin(40);

    auto* bottom = new QHBoxLayout;
    m_back = addButton(bottom, u"showStages"_s, [this] { emit dismissed(); });
    m_external = addButton(bottom, u"openInBrowser"_s, [this] { openInSystemBrowser(); });
    m_copy = addButton(bottom, u"copyLink"_s, [this] {
        QGuiApplication::clipboard()->setText(m_prompt.link.toString(QUrl::FullyEncoded));
        m_isCopied = true;
        present();
    });
    bottom->addStretch();
    bottom->addWidget(m_code, 2);
    m_approve = addButton(bottom, u"approved"_s, [this] { approve(); });
    m_code->setObjectName("code");
    connect(m_code, &QLineEdit::textChanged, this, [this] { present(); });
    connect(m_code, &QLineEdit::returnPressed, m_approve, &QPushButton::click);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(frame, 1);
    layout->addLayout(bottom);
}

QPushButton* ConsentPanel::addButton(QLayout* row, const QString& name,
                                     const std::function<void()>& act)
{
    auto* button = new QPushButton(this);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, act);
    row->addWidget(button);
    return button;
}

void ConsentPanel::display(const Prompt& prompt)
{
    if (std::exchange(m_prompt, prompt).offeredAt != prompt.offeredAt) {
        m_isCopied = false;
        m_code->clear();
        openLink();
    }
    present();
}

void ConsentPanel::openLink()
{
    m_host = m_prompt.link.host();
    m_landing = {};
    if (m_services.browser == nullptr || m_services.settings->usesSystemBrowser()) {
        // Once for each sign-in or VM: a repeated link is most likely still open there.
        const bool isSignIn = m_prompt.kind == Prompt::Kind::SignIn;
        const QString subject = isSignIn ? m_prompt.link.toString() : m_run.record().memory.machine;
        if (std::exchange(m_openedFor, subject) != subject) {
            openInSystemBrowser();
        }
        return;
    }
    if (m_view == nullptr) {
        m_view = m_services.browser->createView(this);
        m_pageArea->addWidget(m_view);
        connect(m_view, &BrowserView::navigated, this, &ConsentPanel::watch);
        connect(m_view, &BrowserView::settled, this, &ConsentPanel::land, Qt::QueuedConnection);
    }
    m_view->open(m_prompt.link);
}

void ConsentPanel::openInSystemBrowser()
{
    QDesktopServices::openUrl(m_prompt.link);
}

void ConsentPanel::watch(const QUrl& address)
{
    m_host = address.host();
    const google::Landing landing = google::landingAt(address, m_services.settings->standIn());
    if (landing.kind != google::Landing::Kind::Elsewhere) {
        m_landing = landing;
    }
    if (landing.kind == google::Landing::Kind::BrowserRefused) {
        QTimer::singleShot(0, this, &ConsentPanel::land);
    }
    present();
}

// Only once the last redirect has loaded: it is that request which tells Colab of the consent.
void ConsentPanel::land()
{
    using Kind = google::Landing::Kind;
    const google::Landing landing = std::exchange(m_landing, {});
    if (landing.kind == Kind::Approved) {
        m_run.driver().send(input::Approve{true, landing.code});
    } else if (landing.kind == Kind::Denied) {
        openLink();
        m_run.driver().send(input::Deny{});
    } else if (landing.kind == Kind::BrowserRefused && m_view != nullptr) {
        m_wasRefused = true;
        m_services.settings->setUsesSystemBrowser(true);
        m_view->hide();
        m_view->disconnect(this);
        std::exchange(m_view, nullptr)->deleteLater();
        openLink();
        present();
    }
}

void ConsentPanel::approve()
{
    m_run.driver().send(input::Approve{false, m_code->text()});
}

void ConsentPanel::present()
{
    const bool isSignIn = m_prompt.kind == Prompt::Kind::SignIn;
    const QString account = google::accountHint(m_prompt.link);
    m_address->setText(account.isEmpty() ? m_host
                                         : tr("%1  ·  choose the account %2").arg(m_host, account));
    const Millis expiry = m_prompt.offeredAt + m_services.settings->policy().linkLife;
    m_countdown->setText(m_prompt.expired ? tr("Expired; you can still finish")
                                          : tr("The link expires in %1").arg(countdownTo(expiry)));
    m_countdown->setVisible(!isSignIn && !m_prompt.answered);
    m_explanation->setText(explanation());
    m_explanation->setVisible(m_view == nullptr);

    m_back->setText(tr("Show the stages"));
    m_external->setText(tr("Open in my browser"));
    m_copy->setText(m_isCopied ? tr("Copied") : tr("Copy link"));
    setAccented(m_approve, m_view == nullptr);
    m_code->setVisible(isSignIn);
    m_code->setPlaceholderText(tr("Code from Google's page"));
    m_code->setAccessibleName(m_code->placeholderText());
    m_approve->setText(isSignIn ? tr("Use this code") : tr("I have approved"));
    m_approve->setEnabled(!m_prompt.answered && (!isSignIn || !m_code->text().trimmed().isEmpty()));
}

QString ConsentPanel::explanation() const
{
    const QString where = m_wasRefused
                              ? tr("Google refused the built-in browser, so the page was opened in "
                                   "yours. Tasuki will use your browser from now on.")
                              : tr("Google's page was opened in your browser.");
    const QString next = m_prompt.kind == Prompt::Kind::SignIn
                             ? tr("Sign in there, then paste the code below.")
                             : tr("Approve it there, then press “I have approved”.");
    return where + u"\n\n"_s + next;
}

} // namespace tasuki
