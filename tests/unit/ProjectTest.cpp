#include "base/EnumNames.h"
#include "pipeline/bundle/Fingerprint.h"
#include "pipeline/manifest/Manifest.h"
#include "support/Suite.h"

#include <QRandomGenerator>
#include <QStringEncoder>

namespace tasuki::test {

class ProjectTest : public QObject {
    Q_OBJECT

    static Project load(const Folder& source, const QByteArray& manifest)
    {
        source.write(u"pipeline.toml"_s, manifest);
        return loadProject({source.path()}, u"/nonexistent"_s);
    }

    static QByteArray withStage(const QByteArray& lines)
    {
        return "name = 'p'\n[[stage]]\nid = 'a'\n" + lines;
    }

private slots:
    void refuses_data()
    {
        QTest::addColumn<QByteArray>("manifest");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* expected, const QByteArray& manifest) {
            QTest::newRow(expected) << manifest << QString::fromUtf8(expected);
        };
        const QByteArray stage = "\n[[stage]]\nid = 'a'\nrun = 'true'\n";
        row("2 toml_syntax", "name = 'p'\n[[stage]\n");
        row("0 bad_encoding", "name = 'caf\xe9s'" + stage);
        row("1 pasted_fence", "```toml\nname = 'p'" + stage);
        row("1 wide_space", "name　= 'p'" + stage);
        row("1 wide_character “", "name = “p”" + stage);
        row("2 bad_link /content/drive/x",
            "name = 'p'\ntarget.links.'/content/drive/x' = '.'" + stage);
        row("5 bad_skip_cells", withStage("run = 'x'\nskip_cells = [1]"));
        row("0 manifest_too_large", QByteArray(kMaxManifestBytes + 1, '#'));
        row("1 newer_format pipeline.toml 2 1", "format = 2\nfuture = true");
        row("1 missing_key name", "format = 1" + stage);
        row("1 bad_name ../up", "name = '../up'" + stage);
        row("1 no_stages", "name = 'p'");
        row("2 unknown_key exlude exclude", "name = 'p'\nexlude = []" + stage);
        row("2 key_outside_target store", "name = 'p'\nstore = 'pc'" + stage);
        row("5 key_outside_target hf_bucket", withStage("run = 'x'\nhf_bucket = 'me/b'"));
        row("2 hub_bucket_without_store", "name = 'p'\ntarget.hf_bucket = 'me/b'" + stage);
        row("2 unknown_key bucket hf_bucket",
            "name = 'p'\ntarget = { store = 'hf', bucket = 'me/b' }" + stage);
        row("2 unknown_gpu A1000 A100", "name = 'p'\ntarget.gpu = ['t4', 'A1000']" + stage);
        row("2 unknown_target locale local", "name = 'p'\ntarget.kind = 'locale'" + stage);
        row("2 path_outside a/../..", "name = 'p'\ntarget.root = 'a/../..'" + stage);
        row("2 path_outside /content/x", "name = 'p'\ntarget.root = '/content/x'" + stage);
        row("2 bad_env_name TASUKI_ROOT", "name = 'p'\nenv.TASUKI_ROOT = 'x'" + stage);
        row("2 bad_secret_name", "name = 'p'\nsecrets = ['HF_TOKEN=hf_x']" + stage);
        row("2 secret_in_env A", "name = 'p'\nsecrets = ['A']\nenv.A = 'x'" + stage);
        row("2 unknown_key vram vram_gib", "name = 'p'\nneeds.vram = 2" + stage);
        row("2 needs_positive_number hours", "name = 'p'\nlimits.hours = '6h'" + stage);
        row("4 bad_repo", withStage("hf.repo = 'https://huggingface.co/a/b'"));
        row("5 no_checkpoints", withStage("run = 'x'\nresume_args = ['-r']"));
        row("5 nothing_saves", withStage("run = 'x'\nsave_every_minutes = 10"));
        row("5 not_for_download uploads", withStage("hf.repo = 'a/b'\nuploads = 'a.py'"));
        row("5 not_for_download save_", withStage("hf.repo = 'a/b'\nsave_every_minutes = 1"));
        row("5 upload_not_sent A.py", withStage("run = 'x'\nuploads = ['a.py', 'A.py']"));
        row("5 path_outside ../d.csv", withStage("run = 'x'\nuploads = ['../d.csv']"));
        row("5 needs_minutes", withStage("run = 'x'\nsave_every_minutes = '10 min'"));
        row("5 needs_minutes s", withStage("run = 'x'\nsave_every_minutes = -1"));
        row("5 needs_minutes sa", withStage("run = 'x'\nsave_every_minutes = true"));
        row("5 needs_minutes sav", withStage("run = 'x'\nsave_every_minutes = inf"));
        row("4 argument_place", withStage("run = 'train | tee log'\nargs = ['-v']"));
        row("2 stage_kind a", withStage(""));
        row("2 stage_kind", withStage("run = 'x'\nscript = 'a.py'"));
        row("4 missing_file A.py", withStage("script = 'A.py'"));
        row("4 script_type a.exe", withStage("script = 'a.exe'"));
        row("4 backslash_escape", withStage(R"(script = "scripts\train.py")"));
        row("4 backslash_escape ", withStage(R"(script = "scripts\merge.py")"));
        row("4 path_outside C:\\a.py", withStage(R"(script = 'C:\a.py')"));
        row("5 path_outside ..\\x", withStage("run = 'x'\noutputs = ['..\\x']"));
        row("5 path_outside .tasuki/x", withStage("run = 'x'\noutputs = ['.tasuki/x']"));
        row("5 needs_boolean per_vm", withStage("run = 'x'\nper_vm = 'yes'"));
        row("5 needs_text_list args", withStage("run = 'x'\nargs = '--a 1'"));
        row("5 needs_positive_number", withStage("run = 'x'\ntimeout_hours = nan"));
        row("5 unknown_key timeout timeout_hours", withStage("run = 'x'\ntimeout = 1"));
        row("6 duplicate_id A", withStage("run = 'x'\n[[stage]]\nid = 'A'\nrun = 'x'"));
        row("6 numeric_id 1", withStage("run = 'x'\n[[stage]]\nid = '1'\nrun = 'x'"));
        row("5 script_excluded a.py",
            "name = 'p'\nexclude = ['*.py']\n[[stage]]\nid = 'a'\nscript = 'a.py'");
        row("1502 too_many_stages 500", "name = 'p'" + stage.repeated(501).replace("\n\n", "\n"));
    }

    void refuses()
    {
        QFETCH(const QByteArray, manifest);
        QFETCH(const QString, expected);
        const Folder source;
        source.write(u"a.py"_s, "");
        const QList<Message> errors = load(source, manifest).errors;
        QCOMPARE(errors.size(), 1);
        const Message& error = errors.first();
        const QString actual = u"%1 %2 %3"_s.arg(QString::number(error.line), nameOf(error.code),
                                                 error.args.join(u' '));
        QCOMPARE(actual.left(expected.size()), expected);
        QCOMPARE(error.file, u"pipeline.toml"_s);
    }

    void readsWhatWindowsUsersSave()
    {
        const QString text =
            u"name = '学習'\r\ntarget = { gpu = 'l4', root = 'a\\b\\' }\r\n"
            "[[stage]]\r\nid = 'a'\r\nscript = '.\\src\\A.PY'\r\nargs = [5, 1.0, 2e-5]\r\n"
            "title = { ja = '準備' }\r\n"_s;
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            const Folder source;
            source.write(u"src/A.PY"_s, "");
            const Project project =
                load(source, QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
            QVERIFY(project.errors.isEmpty());
            QCOMPARE(project.pipeline.name, u"学習"_s);
            QCOMPARE(project.pipeline.gpus, {u"L4"_s});
            QCOMPARE(project.root, u"/content/drive/MyDrive/a/b"_s);
            const Stage& stage = project.pipeline.stages.first();
            QCOMPARE(stage.script, u"src/A.PY"_s);
            QCOMPARE(stage.args.join(u' '), u"5 1.0 2e-05"_s);
            QCOMPARE(stage.titleIn(u"en"_s), u"準備"_s);
        }
    }

    void sendsNoSecretsEnvironmentsOrExcludedFiles()
    {
        const Folder source;
        for (const QString& name : {u".env"_s, u"sub/.env.local"_s, u".git/config"_s,
                                    u"my env/pyvenv.cfg"_s, u"my env/x.py"_s, u"data/raw/a/b"_s,
                                    u"deep/run.log"_s, u"data/clean"_s, u"[x] 日本.txt"_s}) {
            source.write(name, "x");
        }
#ifdef Q_OS_UNIX // Making a link on Windows needs a privilege.
        QVERIFY(
            QFile::link(QStringLiteral(TESTS_DIR "/CMakeLists.txt"), source.filePath(u"out"_s)));
        QCOMPARE(load(source, withStage("run = 'x'")).warnings.value(0).code, Code::LinkSkipped);
#endif
        const Project project =
            load(source, "exclude = ['data\\raw\\**', '*.log']\n" + withStage("run = 'x'"));
        QCOMPARE(project.files.byPath.keys(), QStringList({u"[x] 日本.txt"_s, u"data/clean"_s}));
    }

    void refusesAFolderPastTheLimit()
    {
        const Folder source;
        source.write(u"sparse"_s, "");
        QVERIFY(QFile::resize(source.filePath(u"sparse"_s), 501LL * 1024 * 1024));
        QCOMPARE(load(source, withStage("run = 'x'")).errors.value(0).code, Code::FilesTooLarge);
    }

    // Markers hold these hashes: if they change, an upgrade outdates everyone's finished work.
    void keepsFingerprintsAsReleased()
    {
        const Folder source;
        source.write(u"needs.txt"_s, "torch\n");
        const Project project = load(source, withStage("run = 'pip install -r \"needs.txt\"'"));
        const QJsonObject released{{u"definition"_s, u"86b3894fd645490c"_s},
                                   {u"env"_s, u"44136fa355b3678a"_s},
                                   {u"input:needs.txt"_s, u"b8a9de4c9cb1ee76"_s}};
        QCOMPARE(fingerprintInFormat1(project, project.pipeline.stages.first()), released);
    }

    void acceptsNoEscapingPathFromMangledManifests()
    {
        const QByteArray good = withStage("script = 'x/../a.py'\noutputs = ['o/./p', 'q']\n");
        const QByteArray alphabet = "./\\'\"[]=\n ~a:";
        QRandomGenerator random(1);
        int accepted = 0;
        for (int round = 0; round < 5000; ++round) {
            QByteArray text = good;
            for (int edit = random.bounded(1, 4); edit > 0; --edit) {
                text.replace(random.bounded(text.size()), random.bounded(2),
                             alphabet.mid(random.bounded(alphabet.size()), 1));
            }
            const Reading reading = readManifest(text);
            for (const Stage& stage :
                 reading.errors.isEmpty() ? reading.pipeline.stages : QList<Stage>()) {
                ++accepted;
                for (const QString& path : stage.outputs + QStringList{stage.script}) {
                    const QString inside = QDir::cleanPath(u"/base/"_s + path) + u'/';
                    QVERIFY2(inside.startsWith(u"/base/") && !path.startsWith(u'/'),
                             text.constData());
                }
            }
        }
        QVERIFY(accepted > 100);
    }
};

REGISTER_TEST(ProjectTest);

} // namespace tasuki::test

#include "ProjectTest.moc"
