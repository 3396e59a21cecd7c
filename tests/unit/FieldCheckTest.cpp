#include "messages/Language.h"
#include "platform/field/FieldText.h"

#include "base/EnumNames.h"
#include "base/Json.h"
#include "support/Suite.h"

namespace tasuki::test {

namespace {

using field::Facts;
using field::Finding;
using field::Route;

Facts factsOfAGoodCheck()
{
    return {.notices = {Code::VmRented, Code::DriveMounted, Code::SessionDropped, Code::VmReleased},
            .ending = Ending{{Code::RunFinished}},
            .rate = 0.08,
            .routes = {Route::WindowSeen},
            .earlyAnswer = Facts::EarlyAnswer::BroughtNewLink,
            .hasHeardStage = true,
            .wasDropDelivered = true,
            .wasDropNoticed = true,
            .wasAllCalledSafe = true,
            .lateGrant = Facts::LateGrant::Approved,
            .hasMountedAgain = true,
            .hasResumed = true,
            .isDrillDone = true,
            .flushedBy = u"program"_s};
}

// The verdicts that differ from a good check's.
QString verdictsChangedBy(const std::function<void(Facts&)>& change)
{
    Facts facts = factsOfAGoodCheck();
    const QList<Finding> before = judge(facts);
    change(facts);
    QStringList changed;
    for (const Finding& it : judge(facts)) {
        if (it.verdict != before[static_cast<qsizetype>(it.id)].verdict) {
            changed << nameOf(it.id) + u' ' + nameOf(it.verdict);
        }
    }
    return changed.join(u", ");
}

} // namespace

class FieldCheckTest : public QObject {
    Q_OBJECT

private slots:
    void nothingHoldsUnseen()
    {
        for (const Finding& finding : judge(Facts{.ending = Ending{{Code::RunFinished}}})) {
            QVERIFY2(finding.verdict == Finding::Verdict::NotTried, qPrintable(nameOf(finding.id)));
        }
    }

    void eachFaultNamesItsAssumption()
    {
        const auto endingIn = [](Code code) {
            return [code](Facts& it) { it.ending = Ending{{code}}; };
        };
        const QList<std::pair<std::function<void(Facts&)>, const char*>> cases{
            {endingIn(Code::RentFailed), "renting broken"},
            {endingIn(Code::MountFailed), "mount broken"},
            {endingIn(Code::SubmitFailed), "detached_job broken"},
            {[](Facts& it) {
                 it.notices.removeAll(Code::DriveMounted);
                 it.earlyAnswer = Facts::EarlyAnswer::Given;
                 it.ending = Ending{{Code::MountFailed}};
             },
             "early_answer broken, mount broken"},
            {[](Facts& it) { it.rate = 0; }, "rate broken"},
            {[](Facts& it) { it.routes = {Route::WindowTold}; }, "consent_redirect broken"},
            {[](Facts& it) { it.routes = {Route::OtherBrowser}; },
             "built_in_browser not_tried, consent_redirect not_tried"},
            {[](Facts& it) {
                 it.routes = {Route::OtherBrowser};
                 it.wasBrowserRefused = true;
             },
             "built_in_browser broken, browser_refusal held, consent_redirect not_tried"},
            {[](Facts& it) { it.wasDropForced = true; }, "self_release broken"},
            {[](Facts& it) { it.lateGrant = Facts::LateGrant::AskedAgain; }, "late_grant broken"},
            {[](Facts& it) { it.lateGrant = Facts::LateGrant::Unasked; }, "late_grant not_tried"},
            {[](Facts& it) { it.hasResumed = false; }, "safe_survives broken"},
            {[](Facts& it) { it.hasLostStage = true; }, "safe_survives broken"},
            {[](Facts& it) { it.wasAllCalledSafe = false; }, "safe_survives not_tried"},
            {[](Facts& it) {
                 it.isDrillDone = false;
                 it.ending = Ending{{Code::DamageDecision}};
             },
             "recovery broken"},
            {[](Facts& it) {
                 it.isDrillDone = false;
                 it.ending = Ending{{Code::NobodyAnswered}};
             },
             "recovery not_tried"},
            {[](Facts& it) { it.flushedBy = u"library"_s; }, "flush_program broken"},
            {[](Facts& it) { it.notices << Code::FlushFailed; },
             "flush broken, flush_program broken"},
            {[](Facts& it) { it.notices << Code::ReleaseFailed; }, "release broken"},
            {[](Facts& it) { it.mayHaveVm = true; }, "release not_tried"},
        };
        for (const auto& [change, expected] : cases) {
            QCOMPARE(verdictsChangedBy(change), QString::fromLatin1(expected));
        }
    }

    void theFolderIsGoneOnlyOnceItsRemovalIsFlushed()
    {
        const QJsonObject flushed = parseObject(R"({"event": "flushed", "by": "program"})");
        Facts facts;
        facts.takeEvent(flushed);
        facts.takeEvent(parseObject(
            R"({"event": "notice", "reason": {"code": "field_folder_removed", "args": []}})"));
        QVERIFY(!facts.isFolderGone);
        facts.takeEvent(flushed);
        QVERIFY(facts.isFolderGone);
    }

    void theReportNamesNoAccountTokenLinkOrVm()
    {
        useLanguage(u"en"_s);
        const QString detail =
            u"me@example.com https://8080-m-s-1a2b.colab.dev/x?y=1 host='8080-m-s-9z.colab.dev' "
            "/tun/m/unassign/m-s-7y m-s-3c4d token=abcdefghijklmnopqrstuvwxyz"_s;
        const Message ending{Code::MountFailed, {detail}};
        const Finding probed{Finding::Assumption::PrivateView,
                             Finding::Verdict::Broken,
                             Finding::Why::Error,
                             {detail}};
        const field::FieldReport report{
            .findings = judge(Facts{.ending = Ending{ending}, .probed = {probed}}),
            .ending = ending,
            .identifiers = {u"m-s-3c4d"_s}};
        for (const QString& text : {field::FieldText::inFull(report),
                                    QString::fromUtf8(compact(field::FieldText::inJson(report)))}) {
            QCOMPARE(text.count(u"*** *** *** *** *** token=***"_s), 3);
            QVERIFY(!text.contains(u"m-s-") && !text.contains(u"example"));
        }
        QCOMPARE(report.exit(), Exit::Failed);
    }
};

REGISTER_TEST(FieldCheckTest);

} // namespace tasuki::test

#include "FieldCheckTest.moc"
