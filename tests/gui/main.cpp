#include "browser/WebEngineBrowser.h"
#include "support/StandIn.h"
#include "support/Suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("TASUKI_SCREENSHOTS")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    qputenv("QT_LOGGING_RULES", "qt.webenginecontext=false");
    // No test may touch the keychain of whoever runs it.
    if (qEnvironmentVariableIsEmpty("TASUKI_TEST_KEYRING")) {
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    }
    tasuki::test::confineBrowser();
    tasuki::WebEngineBrowser::prepareApplication();
    const QApplication app(argc, argv);
    return tasuki::test::runNamedTest(QApplication::arguments());
}
