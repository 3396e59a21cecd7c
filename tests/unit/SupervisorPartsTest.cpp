#include "base/Json.h"
#include "run/journal/SupervisorStateJson.h"
#include "run/supervisor/Absence.h"
#include "run/supervisor/Drop.h"
#include "run/supervisor/Supervisor.h"
#include "support/Suite.h"

namespace tasuki::test {

// Each part alone, on a context that is set up by hand. SupervisorTest has them together.
class SupervisorPartsTest : public QObject {
    Q_OBJECT

    static constexpr Millis kHour = 3'600'000;
    using Rental = report::AcquireEnded::Result;

    static SupervisorContext runningWith(const VmState& vm)
    {
        return {.policy = {.client = u"c"_s},
                .state = {.phase = phase::Running{},
                          .vm = vm,
                          .start = u"s"_s,
                          .gpus = {u"A100"_s, u"L4"_s}},
                .now = kHour};
    }

    static vm::Rented working() { return {.id = u"m"_s, .use = use::Working{u"j"_s}}; }

    static QList<Code> said(const SupervisorContext& run)
    {
        QList<Code> codes;
        for (const Notice& notice : run.decisions.notices) {
            codes << notice.message.code;
        }
        return codes;
    }

    // The GPU that was asked for.
    static QString rent(Renting& renting, SupervisorContext& run, Rental answer)
    {
        renting.request(run, {});
        const QString gpu = std::get<order::Acquire>(run.decisions.orders.last()).gpu;
        renting.on(run, {answer});
        renting.settle(run, {}, run.now);
        return gpu;
    }

private slots:
    void theNearerLimitEndsTheBudget()
    {
        Budget budget{.hoursLimit = 4, .unitsLimit = 20, .rate = 10};
        QCOMPARE(budget.timeLeft(kHour), std::optional(kHour));
        budget.charge(kHour);
        budget.rate = 1;
        QCOMPARE(budget.timeLeft(0), std::optional(3 * kHour));
        QCOMPARE(budget.unitsUsed(2 * kHour), 12.0);
        QVERIFY(!(Budget{.unitsLimit = 20}).timeLeft(kHour));
    }

    void rentingWaitsForCapacityAndDoesNotAskAgainForARefusedGpu()
    {
        SupervisorContext run = runningWith(vm::None{});
        Renting renting;
        QCOMPARE(rent(renting, run, Rental::Rejected), u"A100"_s);
        QCOMPARE(rent(renting, run, Rental::NoCapacity), u"L4"_s);
        QCOMPARE(run.retryAt, run.now + 30'000);
        QCOMPARE(rent(renting, run, Rental::Rejected), u"L4"_s);
        QCOMPARE(said(run), (QList{Code::GpuSkipped, Code::WaitingForCapacity}));
        QCOMPARE(run.state.ending().value().reason.code, Code::GpuRefused);
    }

    void afterALostAnswerOnlyANewNamelessVmIsSuspected()
    {
        SupervisorContext run = runningWith(vm::None{});
        Renting renting;
        const Machine notebook{u"notebook"_s};
        renting.request(run, {notebook});
        renting.on(run, {Rental::Unknown});
        renting.settle(run, {notebook}, run.now);
        QVERIFY(run.state.request() != nullptr);
        renting.settle(run, {notebook, {u"new"_s}}, run.now);
        QVERIFY(run.state.hasNoVm());
        QCOMPARE(run.state.others.suspects, QStringList{u"new"_s});
    }

    void consentOutlivesItsLinkButNotThePatience()
    {
        SupervisorContext run = runningWith(vm::Rented{u"m"_s});
        Consent consent;
        Listing listing;
        consent.mount(run);
        consent.on(run, report::ConsentOffered{});
        run.now += run.policy.linkLife;
        consent.watch(run, listing);
        QCOMPARE(said(run), QList{Code::ConsentExpired});
        QVERIFY(run.state.isRunning());
        run.now = kHour + run.policy.patience;
        consent.watch(run, listing);
        QCOMPARE(run.state.ending().value().reason.code, Code::NobodyAnswered);
    }

    void approvingIsNoProofOfAMount()
    {
        SupervisorContext run = runningWith(vm::Rented{u"m"_s});
        Consent consent;
        consent.on(run, report::ConsentOffered{});
        consent.on(run, input::Approve{});
        QVERIFY(!consent.isMounted());
        consent.on(run, report::MountEnded{report::MountEnded::Result::Proved});
        QVERIFY(consent.isMounted() && consent.deadline(run.policy) == 0);
    }

    void aFailedFlushHoldsTheVmOnlyWhereUploadsComeLater()
    {
        for (const bool uploadsLater : {true, false}) {
            SupervisorContext run = runningWith(working());
            run.policy.store = {.uploadsLater = uploadsLater};
            const input::JobFinished finished{{{Code::RunFinished}, false}};
            Job().on(run, finished);
            Flushing().on(run, finished);
            QCOMPARE(run.state.ending().value().reason.code, Code::FlushUnconfirmed);
            QCOMPARE(run.state.holdUntil(), uploadsLater ? run.now + run.policy.patience : 0);
        }
    }

    void aDeadRunnerLeavesTheVmUnflushed()
    {
        SupervisorContext run = runningWith(working());
        Job job;
        job.follow(run);
        job.on(run, report::FollowEnded{report::FollowEnded::Why::RunnerDied});
        QVERIFY(run.state.vmAs<use::Unflushed>() != nullptr);
        Listing listing;
        QVERIFY(Flushing().keepsVm(run, job, listing));
        QVERIFY(std::get<order::Submit>(run.decisions.orders.last()).windDown);
    }

    void aDropIsRecoveredFromUnlessAStageHadFailed()
    {
        SupervisorContext run = runningWith(working());
        noteVmGone(run, false);
        QCOMPARE(said(run), QList{Code::SessionDropped});
        QVERIFY(run.state.isRunning() && run.state.hasNoVm());

        run = runningWith(working());
        run.state.failedStage = u"train"_s;
        noteVmGone(run, false);
        QVERIFY(run.state.ending() == (Ending{{Code::StageFailed, {u"train"_s}}, false}));
    }

    void aFailedFlushInTheFirstReleasesJournalIsNotForgotten()
    {
        const SupervisorState state = supervisorStateFromJson(parseObject(
            R"({"active": true, "machine": "m", "job": "", "dirty": false, "hold_until": 7,
                "ending": {"code": "flush_unconfirmed", "args": []}, "flushed": false})"));
        QVERIFY(state.needsFlush());
        QCOMPARE(state.holdUntil(), 7);
    }

    void timeThatOnlyTheWallClockShowsCountsOnceTheVmConfirmsIt()
    {
        for (const Millis reallyPassed : {Millis(0), 2 * kHour, 20 * kHour}) {
            SupervisorContext run = runningWith(working());
            alignWithVmClock(run, 5);
            run.now += 9 * kHour;
            run.state = withoutUnsureTime(run.state, 9 * kHour);
            QCOMPARE(run.state.timeUsed(run.now), kHour);
            alignWithVmClock(run, 5 + reallyPassed);
            QCOMPARE(run.state.timeUsed(run.now), kHour + reallyPassed);
        }
    }

    void aHeldVmIsReusedOnlyForTheGpuThatIsWantedMost()
    {
        SupervisorState state = runningWith(working()).state;
        state.hardware = u"L4"_s;
        QVERIFY(state.hasVmWith({u"A100"_s, u"L4"_s}) && state.hasVmWith({u"L4"_s}));
        QVERIFY(!state.hasVmWith({u"H100"_s, u"L4"_s}) && !state.hasVmWith({}));
    }

    void everyStateComesBackFromTheJournal()
    {
        const Ending ending{{Code::StageFailed, {u"a"_s}}, false};
        QList<VmState> vms{vm::None{}, vm::Requested{u"n"_s}, vm::Requested{u"n"_s, true}};
        for (const VmUse& use : QList<VmUse>{use::Idle{}, use::Working{u"j"_s},
                                             use::Working{u"j"_s, JobKind::Flush, -3},
                                             use::Unflushed{}, use::Held{7}}) {
            vms << vm::Rented{u"m"_s, 1, 2, true, use};
            vms << vm::Rented{u"m"_s, 1, 2, true, use, vm::Purpose::Spent, {true, 4, true}, true};
        }
        for (const RunPhase& phase :
             QList<RunPhase>{phase::NotStarted{}, phase::Running{}, phase::Stopping{},
                             phase::WindingUp{ending, false}, phase::WindingUp{ending, true},
                             phase::Ended{ending}}) {
            for (const VmState& vm : std::as_const(vms)) {
                const SupervisorState state{
                    phase,   vm, {1, 2, 3, 4, 5}, {{u"b"_s}, 6, {u"x"_s}}, u"s"_s, {u"L4"_s}, 8,
                    u"T4"_s, 9,  u"a"_s,          {10, 11, true, true}};
                QVERIFY(supervisorStateFromJson(toJson(state)) == state);
            }
        }
    }
};

REGISTER_TEST(SupervisorPartsTest);

} // namespace tasuki::test

#include "SupervisorPartsTest.moc"
