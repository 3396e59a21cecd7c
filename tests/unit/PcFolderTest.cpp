#include "run/transfer/PcFolder.h"

#include "base/Files.h"
#include "base/Json.h"
#include "pipeline/store/PcNames.h"
#include "run/transfer/TransferPace.h"
#include "support/Suite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace tasuki::test {

namespace {

constexpr qint64 kWrittenAt = 1'700'000'000'123;

// The folder on a PC, as a VM would use it.
struct PcDisk {
    Folder disk;
    PcFolder folder{disk.filePath(u"store"_s), u"run"_s, u"vm1"_s};

    static PcPart partOf(const QByteArray& name, const QByteArray& whole, qint64 offset = 0,
                         qint64 size = -1)
    {
        const QByteArray bytes = whole.mid(offset, size);
        return {QString::fromLatin1(name.toPercentEncoding("/")),
                offset,
                bytes.size(),
                whole.size(),
                kWrittenAt,
                QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_256)};
    }

    [[nodiscard]] Expected<void> write(const PcPart& part, const QByteArray& bytes) const
    {
        disk.write(u"piece"_s, '\xff' + bytes);
        return folder.write({part}, disk.filePath(u"piece"_s));
    }

    [[nodiscard]] Expected<void> put(const QByteArray& name, const QByteArray& content) const
    {
        return write(partOf(name, content), content);
    }

    [[nodiscard]] QByteArray get(const QByteArray& name, qint64 size) const
    {
        const auto read = folder.read({partOf(name, QByteArray(size, 0))}, disk.filePath(u"out"_s));
        return read ? disk.read(u"out"_s).left(size) : "unread";
    }

    [[nodiscard]] QJsonObject listing() const
    {
        return folder.perform({}).value_or(QJsonObject()).value(u"files").toObject();
    }

    [[nodiscard]] QByteArrayList names() const
    {
        QByteArrayList found;
        for (const QString& name : listing().keys()) {
            found << QByteArray::fromPercentEncoding(name.toLatin1());
        }
        std::ranges::sort(found);
        return found;
    }
};

template <typename Value>
bool isRefusedAs(const Expected<Value>& result, Code code)
{
    return !result && result.error().code == code;
}

} // namespace

class PcFolderTest : public QObject {
    Q_OBJECT

    using Op = PcRequest::Op;

private slots:
    void keepsAPlainCopyWithItsTime()
    {
        const PcDisk pc;
        QVERIFY(pc.put("p/結果/model 100%.bin", "weights"));
        QCOMPARE(pc.disk.read(u"store/p/結果/model 100%.bin"_s), "weights");
        QCOMPARE(pc.listing().begin()->toArray(), QJsonArray({7, kWrittenAt}));
        QCOMPARE(pc.folder.needs({PcDisk::partOf("p/結果/model 100%.bin", "weights")}), false);
        QCOMPARE(pc.folder.needs({PcDisk::partOf("p/結果/model 100%.bin", "WEIGHTS")}), true);
    }

    void refusesNamesThatLeadOutside()
    {
        const PcDisk pc;
        pc.disk.write(u"beside"_s, "mine");
        QVERIFY(pc.put("p/a", "a"));
        for (const QByteArray& name :
             QByteArrayList{"../beside", "p/../../beside", "/beside", "", "p//a", "p/./a", "p/",
                            QByteArray("p/a\0b", 5), QByteArray(5000, 'x')}) {
            const PcPart part = PcDisk::partOf(name, "mine");
            const QString out = pc.disk.filePath(u"out"_s);
            for (const PcRequest& request : {PcRequest{Op::Delete, {}, {part.name}},
                                             PcRequest{Op::Copy, {}, {}, {{u"p/b"_s, part.name}}},
                                             PcRequest{Op::Copy, {}, {}, {{part.name, u"p/a"_s}}},
                                             PcRequest{Op::Join, {part}}}) {
                QVERIFY2(isRefusedAs(pc.folder.perform(request), Code::PcBadName), name);
            }
            QVERIFY2(isRefusedAs(pc.put(name, "evil"), Code::PcBadName), name);
            QVERIFY2(isRefusedAs(pc.folder.read({part}, out), Code::PcBadName), name);
        }
        QCOMPARE(pc.disk.read(u"beside"_s), "mine");
        QCOMPARE(pc.names(), QByteArrayList{"p/a"});
    }

#ifndef Q_OS_WIN
    // There QFile::link() makes a shortcut, which is a plain file.
    void followsNoLink()
    {
        const PcDisk pc;
        pc.disk.write(u"private/key"_s, "mine");
        QVERIFY(pc.put("a", "a"));
        QVERIFY(QFile::link(pc.disk.filePath(u"private"_s), pc.disk.filePath(u"store/door"_s)));
        QVERIFY(isRefusedAs(pc.put("door/key", "evil"), Code::PcLinkInTheWay));
        QCOMPARE(pc.get("door/key", 4), "unread");
        QVERIFY(!pc.folder.perform({Op::Delete, {}, {u"door/key"_s}}));
        QCOMPARE(pc.names(), QByteArrayList{"a"});
        QCOMPARE(pc.disk.read(u"private/key"_s), "mine");
    }
#endif

    void givesBackEveryNameThatWindowsForbids()
    {
        const PcDisk pc;
        QByteArrayList names{
            "12:30.log",       "what?*", "a<b>|\"",  "..\\up", "C:",         "dot.",
            "space ",          "nul",    "COM1.txt", "aux/x",  "line\nfeed", "\x83\x65\x83",
            "a\xef\x80\xba",   "a:",     "Model",    "model",  "Dir/x",      "dir/x",
            ".tasuki-drafts/x"};
        std::ranges::sort(names);
        for (const QByteArray& name : std::as_const(names)) {
            QVERIFY2(pc.put(name, name), name);
        }
        QCOMPARE(pc.names(), names);
        for (const QByteArray& name : std::as_const(names)) {
            QCOMPARE(pc.get(name, name.size()), name);
        }
        const QRegularExpression forbidden(uR"([\\<>:\x22|?*\n]|[. ](/|$)|^(nul|com1|aux)\b)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
        QSet<QString> folded;
        for (const QString& onDisk : filesUnder(pc.disk.filePath(u"store"_s))) {
            QVERIFY2(!onDisk.contains(forbidden), qPrintable(onDisk));
            folded << onDisk.toCaseFolded();
        }
        QCOMPARE(folded.size(), names.size());
        QCOMPARE(pcPathOf(u"tasuki/console/null.txt"_s), u"tasuki/console/null.txt"_s);
    }

    void keepsTheOldFileUntilTheNewIsWhole()
    {
        const PcDisk pc;
        QVERIFY(pc.put("w", "old"));
        const QList parts{PcDisk::partOf("w", "abcdef", 0, 3), PcDisk::partOf("w", "abcdef", 3)};
        QVERIFY(pc.write(parts[1], "def"));
        QVERIFY(isRefusedAs(pc.write(parts[0], "abX"), Code::PcPieceDamaged));
        QVERIFY(isRefusedAs(pc.write(parts[0], "ab"), Code::PcPieceDamaged));
        QVERIFY(!pc.folder.perform({Op::Join, parts}));
        QVERIFY(!pc.folder.perform({Op::Join, {parts[1]}}));
        QCOMPARE(pc.names(), QByteArrayList{"w"});
        QCOMPARE(pc.disk.read(u"store/w"_s), "old");

        const PcFolder reopened(pc.disk.filePath(u"store"_s), u"run"_s, u"vm1"_s);
        reopened.removeOldDrafts();
        QCOMPARE(reopened.needs({parts[0]}), true);
        QCOMPARE(reopened.needs({parts[1]}), false);
        QVERIFY(pc.write(parts[0], "abc"));
        QVERIFY(reopened.perform({Op::Join, parts}));
        // Its answer was lost.
        QVERIFY(reopened.perform({Op::Join, parts}));
        QCOMPARE(pc.disk.read(u"store/w"_s), "abcdef");
    }

    void joinsNoPiecesOfTwoVersions()
    {
        const PcDisk pc;
        const QList first{PcDisk::partOf("w", "abcdef", 0, 3), PcDisk::partOf("w", "abcdef", 3)};
        QVERIFY(pc.write(first[0], "abc") && pc.write(first[1], "def"));
        QVERIFY(pc.write(PcDisk::partOf("w", "ABCDEF", 3), "DEF"));
        QVERIFY(!pc.folder.perform({Op::Join, first}));
        QCOMPARE(pc.folder.needs({first[1]}), true);
    }

    void removesOnlyItsOwnLostMachinesDrafts()
    {
        const PcDisk pc;
        const PcPart part = PcDisk::partOf("w", "abcdef", 3);
        QVERIFY(pc.write(part, "def"));
        PcFolder(pc.disk.filePath(u"store"_s), u"other"_s, u"vm2"_s).removeOldDrafts();
        QCOMPARE(pc.folder.needs({part}), false);
        PcFolder(pc.disk.filePath(u"store"_s), u"run"_s, u"vm2"_s).removeOldDrafts();
        QCOMPARE(filesUnder(pc.disk.filePath(u"store"_s)), QStringList());
    }

    void refusesAFileLargerThanTheDiskAtItsFirstPiece()
    {
        const PcDisk pc;
        QVERIFY(pc.put("a", "a"));
        PcPart part = PcDisk::partOf("w", "abc");
        part.total = 1LL << 60;
        QVERIFY(isRefusedAs(pc.folder.needs({part}), Code::PcDiskFull));
    }

    void swapsNamesAndRemovesEmptiedFolders()
    {
        const PcDisk pc;
        QVERIFY(pc.put("p/a", "1") && pc.put("p/q/b", "22"));
        QVERIFY(pc.folder.perform(
            {Op::Copy, {}, {}, {{u"p/a"_s, u"p/q/b"_s}, {u"p/q/b"_s, u"p/a"_s}}}));
        QCOMPARE(pc.get("p/a", 2) + pc.get("p/q/b", 1), "221");
        QCOMPARE(pc.listing().value(u"p/a").toArray(), QJsonArray({2, kWrittenAt}));
        QVERIFY(pc.folder.perform({Op::Delete, {}, {u"p/q/b"_s, u"p/gone"_s, u"p"_s}}));
        QCOMPARE(
            QDir(pc.disk.filePath(u"store/p"_s)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
            QStringList{u"a"_s});
    }

    void saysWhenAFileIsNotAsListed()
    {
        const PcDisk pc;
        QVERIFY(pc.put("a", "edited"));
        for (const char* name : {"a", "gone"}) {
            const auto read =
                pc.folder.read({PcDisk::partOf(name, "old")}, pc.disk.filePath(u"out"_s));
            QVERIFY(isRefusedAs(read, Code::PcFileChanged));
        }
    }

    void refusesRequestsThatMakeNoSense()
    {
        const auto isTaken = [](const QByteArray& start, const QByteArray& numbers) {
            const QByteArray text = '{' + start + R"(,"parts":[{"name":"a",)" + numbers + "}]}";
            return pcRequestFromJson(parseObject(text)).has_value();
        };
        const QByteArray read = R"("format":1,"op":"read")";
        const QByteArray sound = R"("offset":1,"size":2,"total":3)";
        QVERIFY(isTaken(read, sound));
        QVERIFY(!isTaken(R"("format":2,"op":"read")", sound));
        QVERIFY(!isTaken(R"("format":1,"op":"run")", sound));
        QVERIFY(!isTaken(read, R"("offset":-1,"size":2,"total":3)"));
        QVERIFY(!isTaken(read, R"("offset":2,"size":2,"total":3)"));
        QVERIFY(!isTaken(read, R"("offset":0,"size":1000000000,"total":1000000000)"));
    }

    void sendsFewerAtOnceOnASlowLineAndWaitsLonger()
    {
        using namespace std::chrono_literals;
        constexpr qint64 kPiece = 24LL << 20;
        TransferPace pace(30s);
        const auto first = pace.limit(true, kPiece, 0);
        QVERIFY(pace.limit(true, kPiece, 1) > first);
        for (int i = 0; i < 9; ++i) {
            pace.noteArrived(true, kPiece, 300s);
        }
        QCOMPARE(pace.atOnce(), 1);
        QVERIFY(pace.limit(true, kPiece, 0) > 600s);
        QCOMPARE(pace.limit(false, kPiece, 0), first);
        pace.noteArrived(true, kPiece, 2s);
        QCOMPARE(pace.atOnce(), 2);
    }
};

REGISTER_TEST(PcFolderTest);

} // namespace tasuki::test

#include "PcFolderTest.moc"
