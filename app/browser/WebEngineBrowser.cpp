#include "browser/WebEngineBrowser.h"

#include "base/Files.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QVBoxLayout>
#include <QWebEngineCookieStore>
#include <QWebEngineNavigationRequest>
#include <QWebEngineNewWindowRequest>
#include <QWebEngineProfile>
#include <QWebEngineView>

namespace tasuki {

namespace {

class WebEngineView : public BrowserView {
public:
    WebEngineView(QWebEngineProfile* profile, QWidget* parent)
        : BrowserView(parent), m_view(new QWebEngineView(profile, this))
    {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_view);
        setFocusProxy(m_view);
        connect(m_view->page(), &QWebEnginePage::navigationRequested, this,
                [this](QWebEngineNavigationRequest& request) {
                    if (request.isMainFrame()) {
                        emit navigated(request.url());
                    }
                });
        // Google's pages also move without loading anything.
        connect(m_view, &QWebEngineView::urlChanged, this, &BrowserView::navigated);
        connect(m_view, &QWebEngineView::loadFinished, this, &BrowserView::settled);
        connect(m_view, &QWebEngineView::renderProcessTerminated, this, &BrowserView::crashed);
        connect(m_view->page(), &QWebEnginePage::newWindowRequested, this,
                &WebEngineView::catchPopUp);
    }

    void open(const QUrl& address) override
    {
        m_view->load(address);
        m_view->setFocus();
    }

private:
    // A script may open a blank window and send it somewhere later, so an unseen page waits for
    // that.
    void catchPopUp(QWebEngineNewWindowRequest& window)
    {
        if (!window.isUserInitiated()) {
            return;
        }
        auto* page = new QWebEnginePage(m_view->page()->profile(), this);
        connect(page, &QWebEnginePage::navigationRequested, this,
                [this, page](QWebEngineNavigationRequest& request) {
                    if (request.url().scheme() != u"about") {
                        request.reject();
                        page->deleteLater();
                        emit popUpWanted(request.url());
                    }
                });
        window.openIn(page);
    }

    QWebEngineView* m_view;
};

} // namespace

WebEngineBrowser::WebEngineBrowser(QString folder) : m_folder(std::move(folder))
{
    if (QFile::exists(forgetFlag())) {
        QDir(m_folder).removeRecursively();
    }
}

WebEngineBrowser::~WebEngineBrowser() = default;

void WebEngineBrowser::prepareApplication()
{
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    // To draw a page with the GPU, Qt would destroy the window and make it again.
    qputenv("QT_QUICK_BACKEND", "software");
}

BrowserView* WebEngineBrowser::createView(QWidget* parent)
{
    if (!m_profile) {
        QDir().mkpath(m_folder);
        QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_profile = std::make_unique<QWebEngineProfile>(u"consent"_s);
        m_profile->setPersistentStoragePath(m_folder);
        m_profile->setCachePath(m_folder + u"/cache"_s);
        m_profile->setHttpCacheType(QWebEngineProfile::MemoryHttpCache);
        m_profile->setPersistentCookiesPolicy(QWebEngineProfile::ForcePersistentCookies);
    }
    m_profile->setHttpAcceptLanguage(QLocale().bcp47Name());
    return new WebEngineView(m_profile.get(), parent);
}

// A profile in use holds its files open: its cookies go now, and the rest at the next start.
void WebEngineBrowser::forgetSignIn()
{
    if (m_profile) {
        m_profile->cookieStore()->deleteAllCookies();
        std::ignore = writeFile(forgetFlag(), {});
    } else {
        QDir(m_folder).removeRecursively();
    }
}

QString WebEngineBrowser::forgetFlag() const
{
    return m_folder + u"/forget"_s;
}

} // namespace tasuki
