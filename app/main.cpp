#include "browser/WebEngineBrowser.h"
#include "platform/Logging.h"
#include "ui/MainWindow.h"
#include "words/Language.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace tasuki;

int main(int argc, char** argv)
{
    WebEngineBrowser::prepareApplication();
    const QApplication app(argc, argv);
    QApplication::setApplicationName(u"Tasuki"_s);
    QApplication::setApplicationVersion(QStringLiteral(TASUKI_VERSION));
    QApplication::setQuitOnLastWindowClosed(false);
    Settings settings;
    useLanguage(settings.language());

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({{u"lang"_s, MainWindow::tr("The language: en or ja."), u"LANG"_s},
                       {u"sample"_s, MainWindow::tr("Open the sample.")}});
    parser.addPositionalArgument(u"PATH"_s, MainWindow::tr("A manifest or a folder to open."));
    parser.process(app);
    if (parser.isSet(u"lang"_s)) {
        useLanguage(parser.value(u"lang"_s));
    }
    startLogging(settings.home(), u"tasuki"_s);

    WebEngineBrowser browser(settings.home() + u"/browser"_s);
    MainWindow window({&settings, &browser});
    QObject::connect(&window, &MainWindow::readyToQuit, &app, [] { QApplication::exit(); });
    for (const QString& path : parser.positionalArguments()) {
        window.open({path});
    }
    if (parser.isSet(u"sample"_s)) {
        window.openSample();
    }
    window.show();
    return QApplication::exec();
}
