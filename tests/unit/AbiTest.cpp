#include "support/Suite.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

#include <atomic>
#include <thread>

namespace tasuki::test {

// What installer/cross supplies by hand, and any compiler should get right.
class AbiTest : public QObject {
    Q_OBJECT

private slots:
    void anExceptionPassesThroughQt()
    {
        QObject sender;
        connect(&sender, &QObject::objectNameChanged, [] { throw std::runtime_error("ours"); });
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, sender.setObjectName("changed"));
    }

    void aSeededGeneratorStaysInsideItself()
    {
        struct {
            QRandomGenerator generator{1};
            std::array<quint32, 1024> after{};
        } both;
        both.generator.discard(2000);
        QCOMPARE(std::ranges::count(both.after, 0U), 1024);
    }

    void aStaticIsMadeOnceAmongThreads()
    {
        std::atomic<int> made = 0;
        std::atomic<int> sum = 0;
        const auto use = [&] {
            static const int value = (QThread::msleep(50), ++made);
            sum += value;
        };
        std::array threads{std::thread(use), std::thread(use), std::thread(use)};
        std::ranges::for_each(threads, &std::thread::join);
        QCOMPARE(sum.load(), 3);
    }

#ifdef Q_OS_WIN
    void qtCallsAndThenDestroysAProcessModifier()
    {
        const auto calls = std::make_shared<int>(0);
        {
            QProcess process;
            process.setCreateProcessArgumentsModifier(
                [calls](QProcess::CreateProcessArguments* /*arguments*/) { ++*calls; });
            process.start(u"cmd"_s, {u"/c"_s, u"exit"_s});
            QVERIFY(process.waitForFinished(patience()));
        }
        QCOMPARE(*calls, 1);
        QCOMPARE(calls.use_count(), 1);
    }
#endif
};

REGISTER_TEST(AbiTest);

} // namespace tasuki::test

#include "AbiTest.moc"
