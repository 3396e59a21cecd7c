#include "gui/colab/ColabDesk.h"

#include "base/Files.h"

#include <QWebEngineView>

namespace tasuki::test {

namespace {

// Tests may script the stand-in's page; the product never does.
QVariant evaluate(QWebEngineView* view, const QString& script)
{
    const auto result = std::make_shared<std::optional<QVariant>>();
    view->page()->runJavaScript(script, [result](const QVariant& value) { *result = value; });
    std::ignore = QTest::qWaitFor([&] { return result->has_value(); }, 2000);
    return result->value_or(QVariant());
}

} // namespace

ColabDesk::ColabDesk()
{
    rig.configure(home.path());
}

bool ColabDesk::start()
{
    openWindow();
    window().open({QStringLiteral(TESTS_DIR "/fixtures/relay")});
    return press(u"Start"_s);
}

bool ColabDesk::reachSecondStage()
{
    return start() && clickInPage(u"allow"_s) && seesStages(u"Done,Running,Pending"_s);
}

bool ColabDesk::openGate(const QByteArray& word)
{
    return seesStages(u"Done,Running,Pending"_s) && writeFile(rig.scratch() + u"/gate"_s, word);
}

void ColabDesk::finishWell(int rented, int secondRan)
{
    QVERIFY(openGate());
    QVERIFY(sees(u"The run finished. The VM is released."_s));
    QCOMPARE(stages(), u"Done,Done,Done"_s);
    QCOMPARE(readFile(rig.drive() + u"/tasuki/relay/result.txt"_s).value_or(""), "42\n");
    QCOMPARE(attemptsOf(u"first"_s).size(), 1);
    QCOMPARE(attemptsOf(u"second"_s).size(), secondRan);
    QCOMPARE(count(u"rented"_s), rented);
    QCOMPARE(count(u"most_at_once"_s), 1);
    QCOMPARE(count(u"live"_s), 0);
}

QStringList ColabDesk::attemptsOf(const QString& stage) const
{
    return QDir(rig.drive() + u"/tasuki/relay/ran"_s).entryList({stage + u"-*"_s});
}

bool ColabDesk::clickInPage(const QString& id) const
{
    const QString locate =
        u"(() => { const box = document.getElementById('%1')"
        "?.getBoundingClientRect(); return box && [box.x + 9, box.y + 9] })()"_s.arg(id);
    // The first click after a load can be lost, so it is repeated until the page moves.
    bool hasMoved = false;
    const QObject listener;
    return eventually([&] {
        const QPointer view = shown<QWebEngineView>();
        const QVariantList point =
            view && !hasMoved ? evaluate(view, locate).toList() : QVariantList();
        if (view && view->focusProxy() != nullptr && point.size() == 2) {
            connect(view->page(), &QWebEnginePage::navigationRequested, &listener,
                    [&] { hasMoved = true; });
            QTest::mouseClick(view->focusProxy(), Qt::LeftButton, {},
                              QPoint(point[0].toInt(), point[1].toInt()));
            std::ignore = QTest::qWaitFor([&] { return hasMoved; }, 1500);
        }
        return hasMoved;
    });
}

std::unique_ptr<Browser> ColabDesk::makeBrowser() const
{
    return std::make_unique<WebEngineBrowser>(home.filePath(u"browser"_s));
}

void ColabDesk::awaitPage() const
{
    if (auto* view = shown<QWebEngineView>()) {
        QVERIFY(eventually([view] { return evaluate(view, u"document.title"_s).toBool(); }));
        QTest::qWait(500);
    }
}

} // namespace tasuki::test
