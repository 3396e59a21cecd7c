#include "run/supervisor/Consent.h"
#include "support/Suite.h"

namespace tasuki::test {

// How old a link may be, and what is said when its approval does not work.
class ConsentLinkTest : public QObject {
    Q_OBJECT

    using Result = report::MountEnded::Result;

    // A link has just been offered.
    struct Asking {
        SupervisorContext run{.state = {.phase = phase::Running{}, .vm = vm::Rented{u"m"_s}},
                              .now = 1'000};
        Consent consent;
        Listing listing;

        Asking() { offer(); }

        void offer()
        {
            consent.mount(run);
            consent.on(run, report::ConsentOffered{});
        }

        void pass(Millis time)
        {
            run.now += time;
            consent.watch(run, listing);
        }

        template <typename Kind>
        [[nodiscard]] bool hasJustOrdered() const
        {
            return std::holds_alternative<Kind>(run.decisions.orders.last());
        }

        [[nodiscard]] Code lastSaid() const { return run.decisions.notices.last().message.code; }
    };

private slots:
    void aLinkAskedForAtTheLastSecondHasItsWholeTime()
    {
        Asking it;
        it.pass(it.run.policy.patience - 1'000);
        it.consent.renewLink(it.run);
        QVERIFY(it.consent.prompt() == nullptr && it.hasJustOrdered<order::Abandon>());
        it.pass(5'000);
        it.offer();
        it.pass(it.run.policy.linkLife - 1);
        QVERIFY(it.run.state.isRunning() && !it.consent.prompt()->expired);
        it.pass(1);
        QCOMPARE(it.run.state.ending().value().reason.code, Code::NobodyAnswered);
    }

    void aYoungLinkIsKept()
    {
        Asking it;
        it.pass(5'000);
        it.consent.renewLink(it.run);
        QVERIFY(it.consent.prompt() != nullptr && it.hasJustOrdered<order::Mount>());
    }

    void enterIsTypedOnlyWhileTheSocketIsSurelyOpen()
    {
        Asking early;
        early.pass(50'000);
        early.consent.on(early.run, input::Approve{});
        QVERIFY(early.hasJustOrdered<order::ConfirmConsent>());

        Asking late;
        late.pass(85'000);
        late.consent.on(late.run, input::Approve{});
        QVERIFY(late.hasJustOrdered<order::Abandon>());
        late.offer();
        QCOMPARE(late.lastSaid(), Code::ConsentMissing);
    }

    void aScriptThatKeepsPressingEnterDoesNotKeepTheVm()
    {
        Asking it;
        for (int press = 0; press < 20 && it.run.state.isRunning(); ++press) {
            it.consent.on(it.run, input::Approve{});
            it.offer();
            it.pass(it.run.policy.linkLife / 2);
            it.pass(it.run.policy.linkLife / 2);
        }
        QCOMPARE(it.run.state.ending().value().reason.code, Code::NobodyAnswered);
    }

    void aRefusalIsExplainedByWhatWasSeen()
    {
        const auto explained = [](const input::Approve& approve) {
            Asking it;
            it.consent.on(it.run, approve);
            it.consent.on(it.run, report::MountEnded{Result::WrongAccount});
            return it.lastSaid();
        };
        QCOMPARE(explained({}), Code::ConsentMissing);
        QCOMPARE(explained({.witnessed = true}), Code::WrongAccount);
        QCOMPARE(explained({.witnessed = true, .isPartial = true}), Code::ConsentPartial);
    }

    void aGrantThatNeverMountsEndsTheRun()
    {
        Asking it;
        it.consent.on(it.run, input::Approve{.witnessed = true});
        for (int mount = 0; mount < 4; ++mount) {
            it.consent.on(it.run, report::MountEnded{Result::NotMounted});
        }
        QCOMPARE(it.run.state.ending().value().reason.code, Code::MountFailed);
    }
};

REGISTER_TEST(ConsentLinkTest);

} // namespace tasuki::test

#include "ConsentLinkTest.moc"
