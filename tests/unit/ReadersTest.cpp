#include "base/Files.h"
#include "base/Text.h"
#include "handoff/Unpack.h"
#include "pipeline/bundle/Zip.h"
#include "pipeline/import/Notebook.h"
#include "pipeline/manifest/Manifest.h"
#include "pipeline/manifest/ManifestEdit.h"
#include "pipeline/manifest/ManifestText.h"
#include "support/Suite.h"

#include <QRandomGenerator>

namespace tasuki::test {

// Seeded properties of what reads and rewrites users' files.
class ReadersTest : public QObject {
    Q_OBJECT

    QRandomGenerator m_random{4};

    QString anyText()
    {
        const QStringList pieces{u"a"_s,  u" "_s,         u"\""_s, u"'"_s,  u"\\"_s,
                                 u"\n"_s, u"#"_s,         u"表"_s, u"\t"_s, u"\"\"\""_s,
                                 u"="_s,  u"[[stage]]"_s, u"$x"_s, u"😀"_s};
        QString text = u"x"_s;
        for (int i = m_random.bounded(6); i > 0; --i) {
            text += pieces[m_random.bounded(pieces.size())];
        }
        return text;
    }

    QByteArray mangled(QByteArray bytes)
    {
        for (int i = m_random.bounded(1, 4); i > 0; --i) {
            bytes.replace(
                m_random.bounded(bytes.size()), m_random.bounded(2),
                QByteArray(m_random.bounded(2), static_cast<char>(m_random.bounded(256))));
        }
        return bytes;
    }

    static QString handWritten()
    {
        return uR"(# About this pipeline
name   = 'p'  # short
target.gpu = "l4"

# Fetches
[[stage]]
id = "a"
run = '''
echo "# no comment"
[[stage]]
'''

# Trains
[[stage]]
id = "b"   # the long one
script = 'src\b.py'
timeout_hours = 6 # measured
)"_s;
    }

private slots:
    void anEditChangesOnlyWhatWasEdited()
    {
        Pipeline pipeline = readManifest(handWritten().toUtf8()).pipeline;
        QCOMPARE(editManifest(handWritten(), pipeline, {0, 1}).text, handWritten());
        pipeline.highMem = true;
        pipeline.limits.hours = 2.5;
        pipeline.stages[1].timeoutHours = 8;
        pipeline.stages.removeFirst();
        const EditedManifest edited = editManifest(handWritten(), pipeline, {1});
        QCOMPARE(edited.text, uR"(# About this pipeline
name   = 'p'  # short
target.gpu = "l4"
target.high_mem = true

[limits]
hours = 2.5

# Trains
[[stage]]
id = "b"   # the long one
script = 'src\b.py'
timeout_hours = 8 # measured
)"_s);
        QCOMPARE(edited.lostComments, QStringList{u"# Fetches"_s});
    }

    void aSpellingThatCannotBeEditedReportsItsComments()
    {
        const QString text = u"name = 'p'\nstage = [\n{ id = 'a', run = 'x' }, # first\n]\n"_s;
        Pipeline pipeline = readManifest(text.toUtf8()).pipeline;
        pipeline.stages[0].perVm = true;
        const EditedManifest edited = editManifest(text, pipeline, {0});
        QVERIFY(readManifest(edited.text.toUtf8()).pipeline.stages.value(0).perVm);
        QCOMPARE(edited.lostComments, QStringList{u"# first"_s});
    }

    void anyEditIsReadBackWithEveryComment()
    {
        QString text = handWritten();
        for (int round = 0; round < 300; ++round) {
            Pipeline wanted = readManifest(text.toUtf8()).pipeline;
            wanted.stages.move(0, 1);
            Stage& stage = wanted.stages[m_random.bounded(2)];
            stage.title = {{u"ja"_s, anyText()}};
            stage.timeoutHours = m_random.bounded(3);
            stage.args = stage.run.isEmpty() ? QStringList{anyText(), {}} : QStringList();
            wanted.env = {{u"V%1"_s.arg(m_random.bounded(3)), anyText()}};
            const EditedManifest edited = editManifest(text, wanted, {1, 0});
            const Reading read = readManifest(edited.text.toUtf8());
            QVERIFY2(read.errors.isEmpty() && edited.lostComments.isEmpty(),
                     qPrintable(text + edited.text));
            QCOMPARE(read.pipeline.env, wanted.env);
            QCOMPARE(manifestText(read.pipeline), manifestText(wanted));
            text = edited.text;
        }
    }

    void aMangledNotebookIsRefusedOrSurvivesRewriting()
    {
        int refused = 0;
        for (int round = 0; round < 3000; ++round) {
            const QList<Cell> cells{{u"code"_s, anyText()}, {u"markdown"_s, anyText()}};
            const QByteArray whole = writeNotebook(cells);
            QCOMPARE(readNotebook(whole).value_or(QList<Cell>(1)).first().source, cells[0].source);
            const auto read = readNotebook(mangled(whole));
            refused += read ? 0 : 1;
            QVERIFY(!read ||
                    readNotebook(writeNotebook(*read)).map(writeNotebook) == writeNotebook(*read));
        }
        QVERIFY(refused > 300 && refused < 2900);
    }

    void aMangledZipGivesTheRightBytesOrNone()
    {
        const Folder top;
        const QByteArray content = QByteArray("print('a line')\n").repeated(9);
        ZipWriter zip(top.filePath(u"whole.zip"_s));
        zip.addData(u"a/b.py"_s, content);
        zip.addData(u"__/手順.md"_s, content);
        QVERIFY(zip.close());
        int refused = 0;
        for (int round = 0; round < 500; ++round) {
            const Folder around;
            QFile file(around.filePath(u"in.zip"_s));
            QVERIFY(file.open(QIODevice::WriteOnly) &&
                    file.write(mangled(top.read(u"whole.zip"_s))) > 0);
            file.close();
            const bool isRead = unpackZip(file.fileName(), around.filePath(u"out"_s)).has_value();
            refused += isRead ? 0 : 1;
            for (const QString& path : filesUnder(around.path())) {
                QVERIFY(path == u"in.zip" ||
                        (path.startsWith(u"out/") && (!isRead || around.read(path) == content)));
            }
        }
        QVERIFY(refused > 50 && refused < 490);
    }

    void otherCodePagesAreRefusedAndNotMisread()
    {
        QCOMPARE(decodeText("# \x8a\x77\x8f\x4b\r\n"), u"# 学習\n"_s);
        QCOMPARE(decodeText("\xc3\xde\xb0\xc0\x8c\x8f"), u"ﾃﾞｰﾀ件"_s);
        for (const char* text :
             {"r\xe9sultats", "it\x92s", "\xd1\xb5\xc1\xb7", "\xb3\xd8\xbd\xac"}) {
            QVERIFY2(!decodeText(text), text);
        }
    }
};

REGISTER_TEST(ReadersTest);

} // namespace tasuki::test

#include "ReadersTest.moc"
