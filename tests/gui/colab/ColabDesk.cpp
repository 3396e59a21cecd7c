#include "gui/colab/ColabDesk.h"

#include "base/Files.h"

#include <QWebEngineNavigationRequest>
#include <QWebEngineNewWindowRequest>
#include <QWebEngineView>

namespace tasuki::test {

namespace {

// By the colour that rig/standin/accounts.py gives it, so that the page must really be on show.
std::optional<QPoint> findButton(QWebEngineView* view, const QString& id)
{
    static const QMap<QString, QRgb> colours{{u"all"_s, 0xFFB0306A},   {u"allow"_s, 0xFF235FC0},
                                             {u"other"_s, 0xFF2D7A55}, {u"deny"_s, 0xFF5F6672},
                                             {u"help"_s, 0xFF7A4FB0},  {u"window"_s, 0xFFA8552B}};
    const QRgb wanted = colours[id];
    const QImage picture = view->grab().toImage();
    for (int y = 0; y < picture.height(); y += 2) {
        for (int x = 0; x + 30 < picture.width(); x += 4) {
            if (picture.pixel(x, y) == wanted && picture.pixel(x + 30, y) == wanted) {
                return QPoint(x + 15, y + 9) / picture.devicePixelRatio();
            }
        }
    }
    return std::nullopt;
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
    return start() && clickInPage(u"allow"_s) && seesStages(u"Done,Running,Pending"_s) &&
           eventually([this] { return QFile::exists(rig.scratch() + u"/printed"_s); });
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

bool ColabDesk::clickInPage(const QString& id, const std::function<bool()>& hasWorked) const
{
    // Once ticked, it has another colour.
    const auto isAllSelected = [this] {
        auto* view = shown<QWebEngineView>();
        return view != nullptr && findButton(view, u"allow"_s) && !findButton(view, u"all"_s);
    };
    const bool grants = id == u"allow" || id == u"other";
    return (!grants || clickAlone(u"all"_s, isAllSelected)) && clickAlone(id, hasWorked);
}

bool ColabDesk::clickAlone(const QString& id, const std::function<bool()>& hasWorked) const
{
    // The first click after a load can be lost, so it is repeated until the page answers. One more
    // after that would cancel the load that it began.
    bool hasMoved = false;
    const auto isDone = [&] { return hasWorked ? hasWorked() : hasMoved; };
    const QObject listener;
    return eventually([&] {
        auto* view = shown<QWebEngineView>();
        const bool isClickDue = view != nullptr && !hasMoved && !isDone();
        const auto point = isClickDue ? findButton(view, id) : std::nullopt;
        if (point && view->focusProxy() != nullptr) {
            connect(view->page(), &QWebEnginePage::navigationRequested, &listener,
                    [&](const QWebEngineNavigationRequest& request) {
                        hasMoved =
                            hasMoved || request.navigationType() ==
                                            QWebEngineNavigationRequest::LinkClickedNavigation;
                    });
            connect(view->page(), &QWebEnginePage::newWindowRequested, &listener,
                    [&] { hasMoved = true; });
            QTest::mouseClick(view->focusProxy(), Qt::LeftButton, {}, *point);
        }
        return QTest::qWaitFor(isDone, point ? 3000 : 200);
    });
}

void ColabDesk::awaitPage() const
{
    if (auto* view = shown<QWebEngineView>()) {
        QVERIFY(eventually([view] { return findButton(view, u"allow"_s).has_value(); }));
    }
}

} // namespace tasuki::test
