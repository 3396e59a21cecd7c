#pragma once

#include "ui/Browser.h"

#include <memory>

class QWebEngineProfile;

namespace tasuki {

// Google forbids posing as another browser or reaching into its pages, so this sets no user
// agent, injects no script, reads no cookie and ignores no certificate error.
class WebEngineBrowser : public Browser {
public:
    // Must outlive every view that it creates.
    explicit WebEngineBrowser(QString folder);
    ~WebEngineBrowser() override;
    Q_DISABLE_COPY_MOVE(WebEngineBrowser)

    // Call before making the QApplication.
    static void prepareApplication();

    BrowserView* createView(QWidget* parent) override;
    void forgetSignIn() override;

private:
    [[nodiscard]] QString forgetFlag() const;

    QString m_folder;
    std::unique_ptr<QWebEngineProfile> m_profile;
};

} // namespace tasuki
