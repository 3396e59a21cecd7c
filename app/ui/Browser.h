#pragma once

#include <QUrl>
#include <QWidget>

namespace tasuki {

// A web page inside the window. It tells where it goes, and nothing of what the page holds.
class BrowserView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual void open(const QUrl& address) = 0;

signals:
    // Each address on the way, redirects included.
    void navigated(const QUrl& address);
    // The server has answered the last of them.
    void settled();
    // A click asked for another window, which was not opened.
    void popUpWanted(const QUrl& address);
    // The process that draws the page has died, and the view is blank until the next open().
    void crashed();
};

// Keeps WebEngine out of the rest of the window's code.
class Browser {
public:
    Browser() = default;
    virtual ~Browser() = default;
    Q_DISABLE_COPY_MOVE(Browser)

    virtual BrowserView* createView(QWidget* parent) = 0;
    virtual void forgetSignIn() = 0;
};

} // namespace tasuki
