#include "base/EnumNames.h"
#include "base/Json.h"
#include "messages/Language.h"
#include "run/FrameReader.h"
#include "run/RunText.h"
#include "run/supervisor/Supervisor.h"
#include "support/Suite.h"

namespace tasuki::test {

// What the app makes of a runner whose root is mirrored to this PC or to a bucket.
class MirroredRunTest : public QObject {
    Q_OBJECT

    static constexpr Millis kMinute = 60'000;

    static RunHistory historyOn(ColabStore store)
    {
        Project project;
        project.pipeline.targetConfig = {.store = store, .hfBucket = u"me/b"_s};
        RunHistory history;
        history.apply(RunHistory::startEntry(project, {}));
        moveTo(history, u"first"_s);
        return history;
    }

    static void moveTo(RunHistory& history, const QString& machine)
    {
        history.apply(RunHistory::stateEntry(
            {.phase = phase::Running{},
             .vm = vm::Rented{.id = machine, .use = use::Working{machine + u"-job"_s}}}));
    }

    static QList<Input> hear(RunHistory& history, QByteArray event)
    {
        const QJsonObject header{{u"type"_s, u"event"_s},
                                 {u"index"_s, history.events},
                                 {u"body"_s, parseObject(event.replace('\'', '"'))}};
        const FrameContents contents = FrameReader(RunFolder({}, {})).read({header, {}}, history);
        history.apply(RunHistory::eventEntry(contents.event.value_or(QJsonObject())));
        return contents.inputs;
    }

    static bool bearsFruit(RunHistory& history, const QByteArray& event)
    {
        return std::ranges::any_of(hear(history, event), [](const Input& input) {
            return std::holds_alternative<input::Progress>(input);
        });
    }

    // A job that flushes from minute 1 on. Answers with the minute at which the app has acted.
    static Millis minuteOf(Code code, const Budget& budget, bool isSending)
    {
        Supervisor supervisor(
            {.client = u"c"_s, .store = {.uploadsLater = true, .isMirrored = true}},
            {.phase = phase::Running{},
             .vm = vm::Rented{.id = u"m"_s, .rentedAt = kMinute, .use = use::Working{u"j"_s}},
             .budget = budget});
        supervisor.handle(input::Tick{}, kMinute);
        supervisor.handle(Report{report::Prepared{}}, kMinute);
        supervisor.handle(Report{report::MachinesListed{{{.id = u"m"_s}}}}, kMinute);
        for (Millis now = kMinute; now < 120 * kMinute; now += 1'000) {
            supervisor.handle(input::Signal{false, true, 0, std::nullopt, isSending}, now);
            for (const Notice& notice : supervisor.handle(input::Tick{}, now).notices) {
                if (notice.message.code == code) {
                    return now / kMinute - 1;
                }
            }
        }
        return -1;
    }

private slots:
    void init() { useLanguage(u"en"_s); }

    void onlyWorkThatThisVmMadeSafeIsFruit()
    {
        const QByteArray saved = "{'event': 'progress', 'id': 'a', 'step': 20}";
        const QByteArray safe = "{'event': 'upload', 'upload': 'on_drive', 'id': 'a', 'step': 20}";
        RunHistory onDrive = historyOn(ColabStore::Drive);
        QVERIFY(bearsFruit(onDrive, saved));

        for (const ColabStore store : {ColabStore::Pc, ColabStore::Hf}) {
            RunHistory history = historyOn(store);
            QVERIFY(!bearsFruit(history, saved));
            QVERIFY(!bearsFruit(history, QByteArray(safe).replace("on_drive", "uploading")));
            QVERIFY(bearsFruit(history, safe));
            QVERIFY(!bearsFruit(history, "{'event': 'progress', 'id': 'a', 'step': 40}"));

            // The next VM finds both in the store, and has made neither.
            moveTo(history, u"second"_s);
            QVERIFY(!bearsFruit(history, safe));
            QVERIFY(!bearsFruit(history, QByteArray(safe).replace("20", "40")));
            QVERIFY(!bearsFruit(history, "{'event': 'flushed'}"));
            QVERIFY(!bearsFruit(history, "{'event': 'progress', 'id': 'a'}"));
            QVERIFY(bearsFruit(history, "{'event': 'flushed'}"));
        }
    }

    void aTransferIsShownUntilItEndsOrItsVmGoes()
    {
        const QByteArray sending = "{'event': 'transfer', 'direction': 'to_store', "
                                   "'bytes_left': 125829120, 'bytes_per_second': 1048576}";
        RunHistory history = historyOn(ColabStore::Pc);
        QVERIFY(std::get<input::Signal>(hear(history, sending).first()).isSending);
        QCOMPARE(history.transfers.size(), 1);
        const TransferState transfer = history.transfers.first();
        const Store& store = storeOf(history.pipeline);
        QCOMPARE(RunText::of(transfer.asOf(transfer.at + 5'000), store),
                 u"Saving to this PC: 120.0 MiB left, at 1.0 MiB/s (about %1)."_s.arg(
                     Messages::duration(120)));
        QCOMPARE(RunText::of(transfer.asOf(transfer.at + kMinute), store),
                 u"Saving to this PC: 120.0 MiB left, speed unknown."_s);

        const QByteArray restoring = QByteArray(sending).replace("to_store", "from_store");
        QVERIFY(!std::get<input::Signal>(hear(history, restoring).first()).isSending);
        QCOMPARE(history.transfers.size(), 2);
        hear(history, QByteArray(sending).replace("125829120", "0"));
        QCOMPARE(history.transfers.size(), 1);
        QVERIFY(!history.transfers.first().isToStore);
        moveTo(history, u"second"_s);
        QVERIFY(history.transfers.isEmpty());
    }

    void aFlushIsGivenUpOnlyOnceNothingMoves()
    {
        QCOMPARE(minuteOf(Code::RunnerHung, {}, false), 12);
        QCOMPARE(minuteOf(Code::RunnerHung, {}, true), -1);
    }

    void aMovingTransferGetsAGracePastEitherLimit()
    {
        const Budget hour{.hoursLimit = 1};
        const Budget halfAnHourOfUnits{.unitsLimit = 6, .rate = 12};
        QCOMPARE(minuteOf(Code::FlushPastLimit, hour, true), 60 + 15);
        QCOMPARE(minuteOf(Code::Budget, hour, true), 60 + 15 + 10);
        QCOMPARE(minuteOf(Code::FlushPastLimit, halfAnHourOfUnits, true), 30 + 15);
        QCOMPARE(minuteOf(Code::Budget, halfAnHourOfUnits, true), 30 + 15 + 10);
    }

    void noMessageOfAMirroredRunSpeaksOfDrive()
    {
        // These need Drive's mount or consent, or offer Drive as a choice.
        const QStringList aboutDrive{u"consent_"_s,
                                     u"wrong_account"_s,
                                     u"drive_mounted"_s,
                                     u"drive_lost"_s,
                                     u"drive_quota"_s,
                                     u"mount_failed"_s,
                                     u"unknown_store"_s,
                                     u"reads_drive_"_s,
                                     u"rehearsal_writes_drive"_s,
                                     u"bucket_library_missing"_s};
        static const QRegularExpression drive(u"(?<!My)Drive|(?<!マイ|ローカル)ドライブ|%\\d"_s);
        QStringList found;
        for (const QString& language : {u"en"_s, u"ja"_s}) {
            useLanguage(language);
            for (const MessageRow& row : messageTable()) {
                const QString name = nameOf(row.code);
                const auto begins = [&](const QString& it) { return name.startsWith(it); };
                for (const Mirror mirror : {Mirror::Pc, Mirror::Hub}) {
                    const QString words = Messages::inFull(
                        {.code = row.code, .args = QStringList(6, u"1"_s), .mirror = mirror});
                    if (words.contains(drive) && std::ranges::none_of(aboutDrive, begins)) {
                        found << name + u": "_s + words;
                    }
                }
            }
        }
        found.removeDuplicates();
        QVERIFY2(found.isEmpty(), qPrintable(found.join(u'\n')));
    }
};

REGISTER_TEST(MirroredRunTest);

} // namespace tasuki::test

#include "MirroredRunTest.moc"
