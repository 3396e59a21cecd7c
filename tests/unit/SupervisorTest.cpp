#include "base/EnumNames.h"
#include "support/Suite.h"
#include "unit/Simulation.h"

namespace tasuki::test {

class SupervisorTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsPromisesThroughTenThousandFaultSequences_data()
    {
        QTest::addColumn<ColabStore>("store");
        QTest::newRow("drive") << ColabStore::Drive;
        QTest::newRow("pc") << ColabStore::Pc;
        QTest::newRow("hf") << ColabStore::Hf;
    }

    void keepsItsPromisesThroughTenThousandFaultSequences()
    {
        QFETCH(const ColabStore, store);
        QSet<Code> said;
        for (quint32 seed = 0; seed < 10'000; ++seed) {
            Simulation simulation(seed, store);
            const QString broken = simulation.play();
            const QStringList end = simulation.story().mid(simulation.story().size() - 25);
            QVERIFY2(broken.isEmpty(),
                     qPrintable(u"seed %1: %2\n%3"_s.arg(seed).arg(broken, end.join(u'\n'))));
            said += simulation.said();
        }
        // The faults must really have led down each of these paths.
        for (const Code code :
             {Code::NoSignal,        Code::SessionDropped,     Code::RunnerDied,
              Code::OrphanVm,        Code::WaitingForCapacity, Code::ReleaseFailed,
              Code::StageFailed,     Code::FlushUnconfirmed,   Code::NoProgress,
              Code::GpuRefused,      Code::SignInFailed,       Code::RunStopped,
              Code::Budget,          Code::FlushFailed,        Code::FlushedAfterAll,
              Code::NotFlushed,      Code::VmUnsuitable,       Code::VmFound,
              Code::VmWentUnwatched, Code::WorkRemains,        Code::AwayTooLong,
              Code::WaitingForSave,  Code::SlowToStop,         Code::RunnerHung}) {
            QVERIFY2(said.contains(code), qPrintable(nameOf(code)));
        }
        for (const Code code : {Code::ConsentStale, Code::ConsentExpired, Code::ConsentMissing,
                                Code::WrongAccount, Code::DriveLost, Code::NobodyAnswered}) {
            QVERIFY2(said.contains(code) == (store == ColabStore::Drive), qPrintable(nameOf(code)));
        }
        QCOMPARE(said.contains(Code::FlushPastLimit), store != ColabStore::Drive);
    }

    void eachCauseOfAnOutageIsToldOnce()
    {
        Supervisor supervisor({.client = u"c"_s},
                              {.phase = phase::Running{},
                               .vm = vm::Rented{.id = u"m"_s, .use = use::Working{u"j"_s}}});
        const auto tells = [&](Code code) {
            const Report failed = report::ListingFailed{.problem = Message{code}};
            return std::ranges::count(supervisor.handle(failed, 1).notices, code,
                                      [](const Notice& notice) { return notice.message.code; });
        };
        supervisor.handle(Report{report::Prepared{}}, 1);
        // A listing that was under way when WSL went down fails without a cause.
        supervisor.handle(Report{report::ListingFailed{}}, 1);
        QCOMPARE(tells(Code::WslBlocked), 1);
        QCOMPARE(tells(Code::WslBlocked), 0);
        QCOMPARE(tells(Code::NoWsl), 1);
        supervisor.handle(Report{report::MachinesListed{{{.id = u"m"_s}}}}, 1);
        QCOMPARE(tells(Code::WslBlocked), 1);
    }

    void timeAfterAMachineEndedIsNotCounted()
    {
        constexpr Millis kHour = 3'600'000;
        Supervisor supervisor(
            {.client = u"c"_s},
            {.phase = phase::Running{},
             .vm = vm::Rented{.id = u"m"_s, .rentedAt = kHour, .use = use::Working{u"j"_s}},
             .budget = {.hoursLimit = 24}});
        supervisor.handle(Report{report::Prepared{}}, 60 * kHour);
        supervisor.handle(Report{report::MachinesListed{{{.id = u"m"_s, .endedAt = 2 * kHour}}}},
                          60 * kHour);
        supervisor.handle(Report{report::MachinesListed{}}, 60 * kHour);
        QCOMPARE(supervisor.state().budget.spent, kHour);
    }
};

REGISTER_TEST(SupervisorTest);

} // namespace tasuki::test

#include "SupervisorTest.moc"
