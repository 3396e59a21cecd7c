#include "base/Json.h"
#include "logs/LogReader.h"
#include "run/FrameReader.h"
#include "run/journal/Journal.h"
#include "support/Suite.h"

#include <QRandomGenerator>

namespace tasuki::test {

// Frames, the log and the journal: what must survive bytes that are cut, lost or damaged.
class StreamsTest : public QObject {
    Q_OBJECT

    static Frame logFrame(qint64 offset, const QByteArray& bytes)
    {
        return {{{u"type"_s, u"log"_s}, {u"index"_s, 1}, {u"offset"_s, offset}}, bytes};
    }

    static bool asksAgain(const FrameContents& digest)
    {
        const auto* report = std::get_if<Report>(&digest.inputs.last());
        return report != nullptr &&
               std::get<report::FollowEnded>(*report).why == report::FollowEnded::Why::Gap;
    }

    static RunHistory withOpenAttempt()
    {
        RunHistory history;
        history.apply(
            RunHistory::eventEntry({{u"event"_s, u"attempt_started"_s}, {u"attempt"_s, u"a1"_s}}));
        return history;
    }

private slots:
    void aDamagedFrameIsNeverMisread()
    {
        const QByteArray payload = QByteArray("loss \xff\n").repeated(40);
        const QByteArray line =
            "@tasuki1 " + qCompress("{\"type\":\"log\"}\n" + payload).toBase64();
        QCOMPARE(decodeFrame(line + '\r').value().payload, payload);
        const QtMessageHandler noisy =
            qInstallMessageHandler([](auto, const auto&, const auto&) {});
        const auto restore = qScopeGuard([noisy] { qInstallMessageHandler(noisy); });
        QRandomGenerator random(2);
        for (int round = 0; round < 3000; ++round) {
            QByteArray damaged = line;
            damaged.replace(random.bounded(line.size()), random.bounded(4),
                            QByteArray(1, static_cast<char>(random.bounded(256))));
            const auto frame = decodeFrame(damaged);
            QVERIFY(!frame || frame->payload == payload);
        }
    }

    void aLostOrRepeatedFrameIsAskedForAgain()
    {
        const Folder home;
        const RunFolder folder(home.path(), {});
        QVERIFY(folder.list());
        FrameReader reader(folder);
        const RunHistory history = withOpenAttempt();
        QVERIFY(reader.read(logFrame(0, "one"), history).logGrew);
        QVERIFY(asksAgain(reader.read(logFrame(6, "three"), history)));
        QVERIFY(asksAgain(reader.read(logFrame(0, "one"), history)));
        const QJsonObject laterBeat{{u"type"_s, u"beat"_s}, {u"index"_s, 2}, {u"offset"_s, 3}};
        QVERIFY(asksAgain(reader.read({laterBeat}, history)));
        QVERIFY(reader.read(logFrame(3, "two"), history).logGrew);
        QCOMPARE(home.read(folder.log(u"a1"_s)), "onetwo");
    }

    void aCheckpointIsSafeOnlyUntilItGoes()
    {
        RunHistory history;
        history.states[u"train"_s] = {u"train"_s};
        const auto hear = [&](const QString& kind, QJsonObject event) {
            event[u"event"_s] = kind;
            event[u"id"_s] = u"train"_s;
            history.apply(RunHistory::eventEntry(event));
            return history.states[u"train"_s].saved.checkpointOnDrive;
        };
        hear(u"progress"_s, {{u"step"_s, 30}});
        QCOMPARE(hear(u"upload"_s, {{u"upload"_s, u"on_drive"_s}, {u"step"_s, 30}}), 30);
        QCOMPARE(hear(u"checkpoints_left"_s, {{u"step"_s, 20}, {u"on_drive"_s, 10}}), 10);
        QCOMPARE(hear(u"flushed"_s, {}), 20);
    }

    void anUnwritableLogDoesNotStallTheRun()
    {
        FrameReader reader(RunFolder(u"/dev/null"_s, {}));
        const RunHistory history = withOpenAttempt();
        QCOMPARE(reader.read(logFrame(0, "one"), history).problem.value().code, Code::CannotWrite);
        QVERIFY(!asksAgain(reader.read(logFrame(3, "two"), history)));
    }

    void linesAreTheSameHoweverTheBytesArrive()
    {
        const QByteArray bytes =
            "\x1b[1;32m学習\x1b[0m\r\n 1%\r50%\r100%\nbad \xff\n\x1b]0;t\a<b>\nrest";
        const QStringList expected{u"学習"_s, u"100%"_s, u"bad \uFFFD"_s, u"<b>"_s};
        for (qsizetype cut = 0; cut < bytes.size(); ++cut) {
            LogReader reader;
            QStringList lines = reader.feed(bytes.left(cut));
            lines += reader.feed(bytes.mid(cut));
            QCOMPARE(lines, expected);
            QCOMPARE(reader.unfinishedLine(), u"rest"_s);
        }
        const QString shown = LogReader().feed(QByteArray(200'000, 'x') + '\n').first();
        QCOMPARE(shown, QString(LogReader::kMaxLineLength, u'x') + u'…');
    }

    void aJournalTornAnywhereKeepsEveryEarlierEntry()
    {
        const Folder home;
        const QString path = home.filePath(u"journal"_s);
        for (const int number : {0, 1, 2}) {
            QVERIFY(Journal(path).append({{u"n"_s, number}}, false));
        }
        const QByteArray whole = home.read(path);
        for (qsizetype cut = 0; cut <= whole.size(); ++cut) {
            home.write(path, whole.left(cut));
            QVERIFY(Journal(path).append({{u"n"_s, 9}}, false));
            const QList<QJsonObject> entries = Journal(path).readNew().value();
            QCOMPARE(entries.size(), whole.left(cut).count('}') + 1);
            QCOMPARE(entries.last()[u"n"].toInt(), 9);
        }
    }

    void aNewerJournalIsRefused()
    {
        const Folder home;
        home.write(u"journal"_s, "{\"format\":1}\n{\"format\":2}\n");
        QCOMPARE(Journal(home.filePath(u"journal"_s)).readNew().error().code, Code::NewerFormat);
    }
};

REGISTER_TEST(StreamsTest);

} // namespace tasuki::test

#include "StreamsTest.moc"
