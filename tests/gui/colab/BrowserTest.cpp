#include "gui/colab/ColabDesk.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>
#include <QUrlQuery>
#include <QWebEngineView>

namespace tasuki::test {

class BrowserTest : public QObject {
    Q_OBJECT

private slots:
    void theAssistantSignsInAndNamesTheAccount()
    {
        ColabDesk desk;
        desk.rig.act(u"sign_out"_s);
        desk.openWindow();
        desk.trigger(u"setup"_s);
        QVERIFY(desk.press(u"Sign in"_s));
        EVENTUALLY(!desk.openedInSystemBrowser.isEmpty());
        const QUrl landing = desk.rig.click(desk.openedInSystemBrowser.first(), u"allow"_s);
        desk.shown<QLineEdit>(u"line"_s)->setText(QUrlQuery(landing).queryItemValue(u"code"_s));
        desk.photograph(u"setup-sign-in"_s);
        QVERIFY(desk.press(u"Use this code"_s));
        EVENTUALLY(desk.shown<QTreeWidget>(u"checkups"_s)->topLevelItem(2)->text(2) ==
                   u"operator@example.com");
        QCOMPARE(desk.count(u"rented"_s), 0);
    }

    void takesApprovalFromTheSystemBrowserOnlyOnceItIsGiven()
    {
        ColabDesk desk;
        QVERIFY(desk.start());
        QVERIFY(desk.press(u"Open in my browser"_s));
        QVERIFY(desk.press(u"Copy link"_s));
        QCOMPARE(desk.openedInSystemBrowser, {QUrl(QGuiApplication::clipboard()->text())});

        QVERIFY(desk.press(u"I have approved"_s));
        QVERIFY(desk.sees(u"Drive had not been approved yet."_s));
        QVERIFY(QDir(desk.rig.drive()).isEmpty());
        desk.photograph(u"too-early"_s);
        desk.rig.click(desk.openedInSystemBrowser.first(), u"allow"_s);
        QVERIFY(desk.press(u"I have approved"_s));
        desk.finishWell(1);
    }

    void movesToTheSystemBrowserWhenGoogleRefusesAndRemembersThat()
    {
        ColabDesk desk;
        desk.rig.act(u"sign_out"_s);
        desk.rig.act(u"set"_s, {{u"refuse_embedded_browser"_s, true}});
        QVERIFY(desk.start());
        EVENTUALLY(desk.openedInSystemBrowser.size() == 1);
        QVERIFY(desk.shown<QLabel>(u"explanation"_s)->text().contains(u"Google refused"_s));
        desk.photograph(u"refused"_s);
        const QUrlQuery landing(desk.rig.click(desk.openedInSystemBrowser.first(), u"allow"_s));
        QTest::keyClicks(desk.shown<QLineEdit>(u"code"_s),
                         landing.queryItemValue(u"code"_s, QUrl::FullyDecoded));
        QVERIFY(desk.press(u"Use this code"_s));

        EVENTUALLY(desk.openedInSystemBrowser.size() == 2);
        QVERIFY(desk.shown<QWebEngineView>() == nullptr);
        QVERIFY(Settings(desk.home.path()).usesSystemBrowser());
        desk.photograph(u"system-browser"_s);
        desk.rig.click(desk.openedInSystemBrowser.last(), u"allow"_s);
        QVERIFY(desk.press(u"I have approved"_s));
        desk.finishWell(1);
    }

    void remembersTheSignInAcrossRestartsUntilToldToForget()
    {
        ColabDesk desk;
        QVERIFY(desk.reachSecondStage());
        QCOMPARE(desk.count(u"remembered_visits"_s), 0);
        desk.loseWindow();
        desk.rig.act(u"drop"_s);
        desk.openWindow();
        QVERIFY(desk.press(u"Authorise Drive"_s));
        EVENTUALLY(desk.count(u"remembered_visits"_s) == 1);

        QVERIFY(desk.press(u"Show the stages"_s));
        desk.trigger(u"forgetSignIn"_s);
        QVERIFY(desk.press(u"Authorise Drive"_s));
        QVERIFY(desk.clickInPage(u"allow"_s));
        QCOMPARE(desk.count(u"remembered_visits"_s), 1);
        desk.finishWell(2, 2);
    }
};

REGISTER_TEST(BrowserTest);

} // namespace tasuki::test

#include "BrowserTest.moc"
