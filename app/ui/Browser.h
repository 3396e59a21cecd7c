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
};

// Absent in builds without WebEngine, which use the system's browser alone.
class Browser {
public:
    Browser() = default;
    virtual ~Browser() = default;
    Q_DISABLE_COPY_MOVE(Browser)

    virtual BrowserView* createView(QWidget* parent) = 0;
    virtual void forgetSignIn() = 0;
};

} // namespace tasuki
