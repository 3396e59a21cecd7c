#include "support/Suite.h"
#include "targets/colab/ColabOutput.h"
#include "targets/colab/GoogleLinks.h"

namespace tasuki::test {

class ColabTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAnExplicitListProvesWhatExists()
    {
        const QByteArray list = "[colab] A new version is out\n"
                                "[mine] m-1 | Hardware: A100 | Shape: Standard | Variant: GPU\n"
                                "[?] m-2 | Hardware: CPU | Shape: Standard | Variant: DEFAULT\n";
        const QList<Machine> machines = colab::sessions({.output = list}).value();
        QCOMPARE(machines.size(), 2);
        QCOMPARE(machines[0].name + machines[0].id + machines[0].hardware, u"minem-1A100"_s);
        QVERIFY(machines[1].name.isEmpty());
        QVERIFY(colab::sessions({.output = "[colab] No active sessions found on server.\n"})
                    ->isEmpty());
        QVERIFY(!colab::sessions({}));
        QVERIFY(!colab::sessions({.status = 1, .output = list}));
        QVERIFY(!colab::sessions({.output = list + "m-3 | a new layout\n"}));
    }

    void judgesATracebackByItsLastLine()
    {
        const QByteArray traceback =
            "    except TooManyAssignmentsError:\nReadTimeout: timed out\n";
        QCOMPARE(colab::rentResult({.status = 1, .errors = traceback}),
                 report::AcquireEnded::Result::Unknown);
    }

    void keepsTokensOutOfDetails()
    {
        const QByteArray failed =
            "401 for url: https://h/api?authuser=0&colab-runtime-proxy-token=abc (x)";
        QCOMPARE(colab::detail({.output = failed}), u"401 for url: https://h/api (x)"_s);
    }

    void keepsTheClisLogOutOfDetails()
    {
        for (const char* last : {"12:00 - colab_cli.client - DEBUG - Request Headers: Bearer abc",
                                 R"({"token": "abc"})", R"(  "token": "abc",)"}) {
            QCOMPARE(colab::detail({.status = 137, .errors = last}), u"exit 137"_s);
        }
    }

    void aReplyThatTheCliCannotReadMayStillHaveMadeAVm()
    {
        const QByteArray errors = R"(Response Body: {"outcome": 4, "accelerator": "B200"})"
                                  "\nValidationError: 1 error for PostAssignmentResponse\n";
        QCOMPARE(colab::rentAnswer({.status = 1, .errors = errors}).result,
                 report::AcquireEnded::Result::Unknown);
    }

    void seesABoxLeftUntickedOnlyWhereGoogleListsTheScopes()
    {
        const auto isPartial = [](const QByteArray& query) {
            const QUrl link(
                u"https://accounts.google.com/?scope=email+https://g/a%20https://g/b"_s);
            const QUrl end = QUrl::fromEncoded(
                "https://colab.research.google.com/tun/m/authorize-for-drive-credentials-ephem?" +
                query);
            return google::isPartial(google::landingAt(end, {}), link);
        };
        QVERIFY(isPartial("scope=email%20https://g/a") && isPartial("scope="));
        QVERIFY(!isPartial("scope=https%3A%2F%2Fg%2Fb+https://g/a") && !isPartial("state=1"));
    }

    void opensOnlyGooglesSignInHost()
    {
        const auto trusts = [](const char* link, const char* standIn = "") {
            return google::isSignInLink(QUrl::fromEncoded(link), QUrl::fromEncoded(standIn));
        };
        QVERIFY(trusts("https://accounts.google.com/o/oauth2/auth?x=1"));
        QVERIFY(trusts("http://127.0.0.1:8/x", "http://127.0.0.1:8"));
        for (const char* link :
             {"http://accounts.google.com/", "https://accounts.google.com.example/",
              "https://accounts.google.com@example/", "https://accounts.google.com:8/", "file:///x",
              "http://127.0.0.1:9/x"}) {
            QVERIFY2(!trusts(link, "http://127.0.0.1:8"), link);
        }
        QVERIFY(!trusts("http://127.0.0.1:8/x"));
        QVERIFY(!trusts("http://example/", "http://example"));
    }

    void recognisesWhereGoogleLands()
    {
        using Kind = google::Landing::Kind;
        const auto at = [](const QByteArray& address) {
            return google::landingAt(QUrl::fromEncoded(address), {});
        };
        const QByteArray end =
            "https://colab.research.google.com/tun/m/authorize-for-drive-credentials-ephem";
        QCOMPARE(at(end + "?state=1").kind, Kind::Approved);
        QCOMPARE(at(end + "?error=access_denied").kind, Kind::Denied);
        QCOMPARE(at("https://accounts.google.com/auth?redirect_uri=" + end).kind, Kind::Elsewhere);
        QCOMPARE(at("https://accounts.google.com/v3/signin/rejected?x").kind, Kind::BrowserRefused);
        QCOMPARE(
            at("https://sdk.cloud.google.com/applicationdefaultauthcode.html?code=4%2Fab").code,
            u"4/ab"_s);
    }
};

REGISTER_TEST(ColabTest);

} // namespace tasuki::test

#include "ColabTest.moc"
