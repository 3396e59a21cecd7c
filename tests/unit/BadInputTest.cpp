#include "base/EnumNames.h"
#include "base/Files.h"
#include "base/Masking.h"
#include "pipeline/PathSet.h"
#include "pipeline/Paths.h"
#include "pipeline/Project.h"
#include "pipeline/bundle/Credentials.h"
#include "pipeline/import/Notebook.h"
#include "pipeline/import/Proposal.h"
#include "pipeline/import/Tokens.h"
#include "pipeline/manifest/Manifest.h"
#include "pipeline/manifest/ManifestEdit.h"
#include "pipeline/manifest/ManifestText.h"
#include "platform/DiagnosticReport.h"
#include "platform/Keychain.h"
#include "platform/Logging.h"
#include "support/Suite.h"

#include <QRandomGenerator>

namespace tasuki::test {

// Input that is huge, misnamed, or holds a secret.
class BadInputTest : public QObject {
    Q_OBJECT

    static QByteArray manifestWith(const QByteArray& top, const QByteArray& stage = "run = 'x'")
    {
        return "name = 'p'\n" + top + "\n[[stage]]\nid = 'a'\n" + stage + "\n";
    }

    static Project loaded(const Folder& source)
    {
        return loadProject({source.path()}, u"/nonexistent"_s);
    }

    static QString placed(const QList<Message>& messages)
    {
        QStringList lines;
        for (const Message& it : messages) {
            lines << u"%1 %2:%3"_s.arg(nameOf(it.code), it.file, QString::number(it.line));
        }
        return lines.join(u", ");
    }

    static QString findingsIn(const QString& name, const QByteArray& content)
    {
        const Folder source;
        source.write(u"pipeline.toml"_s, manifestWith("", "run = 'python " + name.toUtf8() + "'"));
        source.write(name, content);
        return placed(loaded(source).warnings);
    }

    static QByteArray madeUpToken()
    {
        return QByteArray("hf_") + "MadeUpForThisTest0123456789abcdefg";
    }

private slots:
    void aNumberInEnvArrivesAsTyped_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("released");
        const auto row = [](const char* typed, const char* released) {
            QTest::newRow(typed) << QString::fromUtf8(typed) << QString::fromUtf8(released);
        };
        row("1e-4", "1e-04");
        row("2E-5", "2e-05");
        row("0.10", "0.1");
        row("3.10", "3.1");
        row("1_000", "1000");
        row("0o755", "493");
        row("+1", "1");
        row("-0.50", "-0.5");
        row("8", "8");
        row("true", "true");
    }

    void aNumberInEnvArrivesAsTyped()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, released);
        for (const QString& form :
             {u"[env]\r\nA\t=\t%1# note"_s, u"env = { B = '😀表', A = %1}"_s}) {
            const Reading reading = readManifest(manifestWith(form.arg(typed).toUtf8()));
            QCOMPARE(placed(reading.errors), QString());
            // The editor may write the whole manifest afresh.
            const Reading again = readManifest(manifestText(reading.pipeline).toUtf8());
            for (const Pipeline& pipeline : {reading.pipeline, again.pipeline}) {
                QCOMPARE(pipeline.env[u"A"_s], typed);
                QCOMPARE(pipeline.envOfFormat1[u"A"_s], released);
            }
        }
    }

    void aNumberThatIsEditedIntoTextIsQuoted()
    {
        const QString text = QString::fromUtf8(manifestWith("env.A = 1e-4\nenv.B = 3.10 # kept"));
        Pipeline pipeline = readManifest(text.toUtf8()).pipeline;
        pipeline.env[u"A"_s] = u"auto"_s;
        QCOMPARE(editManifest(text, pipeline, {0}).text,
                 QString(text).replace(u"1e-4"_s, u"\"auto\""_s).replace(u"\n[["_s, u"\n\n[["_s));
    }

    void aVersionAmongTheArgumentsIsWarnedOf()
    {
        const Reading reading =
            readManifest(manifestWith("", "run = 'x'\nargs = [3.10, 1.0, 2e-4]"));
        QCOMPARE(reading.warnings.size(), 1);
        QCOMPARE(reading.warnings[0].args, QStringList({u"3.10"_s, u"3.1"_s}));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("top");
        QTest::addColumn<QString>("expected");
        const QByteArray deep = QByteArray("a.").repeated(200000) + 'a';
        const QString tooDeep = u"nested_too_deep :2"_s;
        QTest::newRow("key") << deep + " = 1" << tooDeep;
        QTest::newRow("header") << '[' + deep + ']' << tooDeep;
        QTest::newRow("quoted") << QByteArray("'#' . ").repeated(100000) + "a = 1" << tooDeep;
        QTest::newRow("after text") << "x = { y = " + QByteArray(3, '"') + '\\' +
                                           QByteArray(4, '"') + ", " + deep + " = 1 }"
                                    << tooDeep;
        QTest::newRow("brackets") << "a = " + QByteArray("{a=[").repeated(100000) << tooDeep;
        QTest::newRow("left open") << QByteArray("[[stage]\n").repeated(20) << u"toml_syntax :2"_s;
        QTest::newRow("variable") << "env.A = '" + deep + "'" << u"value_too_long :2"_s;
        QTest::newRow("root") << "target.root = '" + deep + "'" << u"value_too_long :2"_s;
        QTest::newRow("dots in text") << "env.A = '" + deep.left(999) + "' # " + deep << QString();
    }

    void refuses()
    {
        QFETCH(const QByteArray, top);
        QFETCH(const QString, expected);
        QCOMPARE(placed(readManifest(manifestWith(top)).errors), expected);
    }

    void aLongValueIsEditedAroundWithItsComments()
    {
        const QString text = QString::fromUtf8(
            manifestWith("exclude = [\n" + QByteArray("'a', # why\n").repeated(30000) + "]\n"));
        Pipeline pipeline = readManifest(text.toUtf8()).pipeline;
        pipeline.stages[0].perVm = true;
        const EditedManifest edited = editManifest(text, pipeline, {0});
        QVERIFY(edited.text == text + u"per_vm = true\n"_s);
        QVERIFY(edited.lostComments.isEmpty());
    }

    void aLongExcludeListStillExcludes()
    {
        QByteArray list;
        for (int i = 0; i < 5000; ++i) {
            list += "'data/" + QByteArray::number(i) + "/*.wav', 'n" + QByteArray::number(i) + "',";
        }
        const Folder source;
        source.write(u"pipeline.toml"_s, manifestWith("exclude = [" + list + "]"));
        for (const QString& name :
             {u".env"_s, u".env.local"_s, u"data/4999/a.wav"_s, u"x/n7"_s, u"data/4999/a.txt"_s}) {
            source.write(name, "x");
        }
        QCOMPARE(loaded(source).files.byPath.keys(), QStringList{u"data/4999/a.txt"_s});
    }

    void aTokenIsFoundAtAnySize()
    {
        const QByteArray setting = "key = '" + madeUpToken() + "'\n";
        const QByteArray filler = (QByteArray(999, '#') + '\n').repeated(5000);
        QCOMPARE(findingsIn(u"a.py"_s, filler + setting), u"secret_in_source a.py:5001"_s);
        QCOMPARE(findingsIn(u"a.yaml"_s, filler + setting), u"secret_in_source a.yaml:5001"_s);
        QCOMPARE(findingsIn(u"a.py"_s, "\nx = '" + QByteArray(9000, 'a') + "'; " + setting),
                 u"secret_in_source a.py:2, partly_reviewed a.py:2"_s);
        QVERIFY(findToken("ya29." + QByteArray("0123456789").repeated(100)));
        QVERIFY(findToken("\"a\\n" + madeUpToken()));
        QVERIFY(findToken("Bearer%20" + madeUpToken()));
    }

    void aTokenIsFoundAcrossTwoReads()
    {
        const Folder source;
        source.write(u"a"_s, QByteArray((4LL * 1024 * 1024) - 10, '\n') + madeUpToken());
        QCOMPARE(findInFile(source.filePath(u"a"_s), findToken).value_or(0), (4 * 1024 * 1024) - 9);
        QVERIFY(!findInFile(source.filePath(u"absent"_s), findToken));
    }

    void aLongLineHidesNothingAfterIt()
    {
        QCOMPARE(findingsIn(u"a.py"_s, "x = '''" + QByteArray(9000, 'a') + "'''\ninput()\n"),
                 u"interactive_input a.py:2"_s);
    }

    void deepCodeIsReadWithoutTheStack()
    {
        const QByteArray nested =
            QByteArray("f(\n").repeated(20000) + QByteArray(")\n").repeated(20000);
        const QByteArray chained = "(a\n" + QByteArray(".b()\n").repeated(20000) + ")\n";
        QCOMPARE(findingsIn(u"a.py"_s, "input()\n" + nested + chained),
                 u"interactive_input a.py:1"_s);
    }

    void codeTooLargeToParseIsAdmitted()
    {
        QCOMPARE(findingsIn(u"a.py"_s, "input()\nx = [" + QByteArray("1,").repeated(2000000) + "]"),
                 u"partly_reviewed a.py:2, interactive_input a.py:1"_s);
    }

    void namesThatMultiplyAreNotWorkedOut()
    {
        QByteArray script = "v0 = 'abcdefgh'\n";
        for (int i = 1; i < 9; ++i) {
            script += "v" + QByteArray::number(i) + " = f'" +
                      ("{v" + QByteArray::number(i - 1) + "}").repeated(500) + "'\n";
        }
        QCOMPARE(findingsIn(u"a.py"_s, script + "os.chdir(v8)\ninput()\n"),
                 u"interactive_input a.py:11"_s);
    }

    void tooManyDrivePathsAreAdmitted()
    {
        const QByteArray script = QByteArray("d = '/content/drive/MyDrive/a'\n").repeated(300);
        QVERIFY(findingsIn(u"a.py"_s, script).contains(u"drive_paths_not_followed"));
    }

    void everyCellOfALongNotebookIsReviewed()
    {
        QList<Cell> cells;
        for (int i = 0; i < 3000; ++i) {
            cells << Cell{u"code"_s, u"x%1 = '/content/a%1'\nopen(x%1, 'w')"_s.arg(i)};
        }
        const Folder source;
        source.write(u"01_a.ipynb"_s, writeNotebook(cells));
        const QList<Message> warnings = loaded(source).warnings;
        QCOMPARE(std::ranges::count(warnings, Code::EphemeralPath, &Message::code), 3000);
    }

    void aSetOfPathsAgreesWithCovers()
    {
        const QStringList all{u"."_s,  u"a"_s,     u"a.b"_s, u"a/b"_s,  u"a/b/c"_s,
                              u"ab"_s, u"a b/c"_s, u"/a"_s,  u"/a/b"_s, u"b"_s};
        QRandomGenerator random(2);
        for (int round = 0; round < 500; ++round) {
            const QStringList some{all[random.bounded(all.size())],
                                   all[random.bounded(all.size())]};
            const QString& path = all[random.bounded(all.size())];
            const bool holds = covers(some[0], path) || covers(some[1], path);
            QCOMPARE(PathSet(some).holds(path), holds);
            QCOMPARE(PathSet(some).meets(path),
                     holds || covers(path, some[0]) || covers(path, some[1]));
        }
    }

    void loginsAreToldFromSettings()
    {
        const Folder source;
        const QStringList logins{u".netrc"_s,
                                 u"db.env"_s,
                                 u"kaggle - コピー.json"_s,
                                 u"kaggle.json.txt"_s,
                                 u"keys/kaggle (1).json"_s,
                                 u"secrets.env"_s,
                                 u"url.env"_s};
        for (const QString& name : logins + QStringList{u"tokenizer.json"_s, u"id_rsa.pub"_s}) {
            source.write(name, name == u"url.env" ? "DB=pg://me:horse@db" : "DB_PASSWORD=horse\n");
        }
        source.write(u"train.env"_s, "MAX_TOKENS=512\nPAD_TOKEN='<pad>'\nHF_TOKEN=\nAPI_KEY=$KEY");
        source.write(u"columns.env"_s, "TEXT_KEY=text\n");
        QCOMPARE(credentialsAmong(source.path(), filesUnder(source.path())), logins);
    }

    void aMisnamedManifestIsNamed_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"pipeline.toml.txt", "pipeline.toml.toml", "pipeline (1).toml",
                                 "piepline.toml", "pipeline.txt", "ｐｉｐｅｌｉｎｅ.toml"}) {
            QTest::newRow(name) << QString::fromUtf8(name);
        }
    }

    void aMisnamedManifestIsNamed()
    {
        QFETCH(const QString, name);
        const Folder source;
        source.write(name, manifestWith(""));
        source.write(u"pyproject.toml"_s, "[project]\n");
        const QList<Message> named{{Code::MisnamedManifest, {name}}};
        QVERIFY(loaded(source).errors == named);
        QVERIFY(loadProject({source.path() + u"/pipeline.toml"_s}, source.path()).errors == named);
        source.write(u"01_a.py"_s, "");
        QVERIFY(propose(source.path(), u"p"_s).value_or(Proposal()).findings == named);
    }

    void aSecretIsTrimmedUnlessItHasLines()
    {
        QCOMPARE(trimmedSecret(u"\ufeff\u3000a b\r\n"_s), u"a b"_s);
        QCOMPARE(trimmedSecret(u" \r\n"_s), QString());
        QCOMPARE(trimmedSecret(u"one\ntwo\n"_s), u"one\ntwo\n"_s);
    }

    void theAppsLogMasksASecretThatItHasFetched()
    {
        const Folder home;
        qputenv("PLANTED", "made up/horse\r");
        Keychain keychain(Keychain::Source::EnvironmentFirst, home.path());
        Secrets::Values fetched;
        keychain.fetch({u"PLANTED"_s}, this, [&](const Secrets::Values& it) { fetched = it; });
        EVENTUALLY(fetched.value(u"PLANTED"_s) == u"made up/horse");

        const QtMessageHandler ofTests = qInstallMessageHandler(nullptr);
        startLogging(home.path(), u"app"_s);
        qInfo("<made up/horse> <%s>", "made%20up%2Fhorse");
        qInstallMessageHandler(ofTests);
        QVERIFY(home.read(u"logs/app.log"_s).contains("<***> <***>"));
    }

    void aTargetTypedInFullWidthIsUnderstood()
    {
        QVERIFY(targetKindFrom(u"ｌｏｃａｌ"_s) == TargetKind::Local);
    }

    void theReportMasksASecretThatWasEscaped()
    {
        const QStringList secrets{u"Zq\"Zq\\Zq'Zq /\r"_s, u"first Zq line\nsecond Zq line"_s};
        for (const QString& text : {u"Zq\\\"Zq\\\\Zq'Zq /"_s, u"Zq\"Zq\\\\Zq\\'Zq /"_s,
                                    u"Zq%22Zq%5CZq%27Zq%20%2F"_s, u"Zq\\\\\\\"Zq\\\\\\\\Zq'Zq /"_s,
                                    u"first Zq line\\nsecond Zq line"_s, u"second Zq line"_s}) {
            QCOMPARE(maskedForSharing(u'<' + text + u'>', secrets), u"<***>"_s);
        }
        QCOMPARE(withoutSecrets(u"1 abcdefgh"_s, {u"1"_s, u"abcdef"_s, u"cdefgh"_s}), u"1 ***"_s);
    }
};

REGISTER_TEST(BadInputTest);

} // namespace tasuki::test

#include "BadInputTest.moc"
