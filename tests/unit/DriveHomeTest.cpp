#include "base/EnumNames.h"
#include "pipeline/import/Proposal.h"
#include "support/Suite.h"

namespace tasuki::test {

class DriveHomeTest : public QObject {
    Q_OBJECT

    // @ stands for MyDrive, and --- begins a second script.
    static void writeScripts(const Folder& source, QByteArray scripts)
    {
        const QString suffix = scripts.startsWith("#!") ? u".sh"_s : u".py"_s;
        const QByteArrayList parts =
            scripts.replace('@', "/content/drive/MyDrive").replace("---", "\f").split('\f');
        for (qsizetype i = 0; i < parts.size(); ++i) {
            source.write(u"0%1_a"_s.arg(i + 1) + suffix, parts[i]);
        }
        source.write(u"config.py"_s, "DATA = '/content/drive/MyDrive/sets/a.csv'\n"
                                     "OUT = '/content/drive/MyDrive/bonsai'");
    }

private slots:
    void proposesTheRoot_data()
    {
        QTest::addColumn<QByteArray>("scripts");
        QTest::addColumn<QString>("root");
        const auto row = [](const char* root, const QByteArray& scripts) {
            QTest::newRow(scripts.constData()) << scripts << QString::fromUtf8(root);
        };
        row("bonsai", "DRIVE = \"@/bonsai\"");
        row("bonsai", "D = '@/bonsai/'\nm.save(f'{D}/a')---D = '@/bonsai'\nm.save(D + '/b/c')");
        row("work/盆栽 2", "D = Path('@/work/盆栽 2')\nsave(D / 'a')\nload('@/work/sets/a.csv')");
        row("bonsai", "m.save('@/bonsai/out')\nd = pd.read_csv('@/bonsai/data/a.csv')");
        row("bonsai", "torch.save(m, '@/bonsai/model.pt')");
        row("研究/盆栽", "D = '@/研究/盆栽/'\nos.makedirs(D + '出力')");
        row("Qwen2.5-7B", "m.save_pretrained('@/Qwen2.5-7B')");
        row("bonsai", "B = '@'\nD = os.path.join(B, 'bonsai')\nm.save(D)");
        row("bonsai", "D = Path('@') / 'bonsai'\nm.save(D)");
        row("bonsai", "N = 'bonsai'\nD = f'@/{N}'\nm.save(D)");
        row("runs", "m.save(f'@/runs/{now()}')\nm.save('@/runs/a_' + str(i))");
        row("bonsai", "drive.mount('/content/gdrive')\nm.save('/content/gdrive/My Drive/bonsai')");
        row("bonsai", "p.add_argument('--out', default='@/bonsai')");
        row("bonsai", "#!/bin/sh\nexport D=@/bonsai\ntrain --out=\"$D/a\" >${D}/log.txt");
        row("bonsai", "#!/bin/sh\ncp @/sets/a.zip /content/\ncp -r out \"@/bonsai\"");
        row("bonsai", "from config import *\nread_csv(DATA)---from config import *\nm.save(OUT)");
        row("bonsai", "D = '@/bonsai'\nshutil.rmtree(f'{D}/tmp')");
        row("Colab Notebooks/bonsai", "m.save('@/Colab Notebooks/bonsai')");
        row("Colab Notebooks/a", "#!/bin/sh\nmkdir -p @/Colab\\ Notebooks/a");
        row("bonsai", "#!/bin/sh\nD=${D:-@/bonsai}\nmkdir -p \"$D/logs\"");
        row("bonsai", "#!/bin/sh\nt --model_name_or_path @/models/a --output_dir @/bonsai");
        row("bonsai", "C = {'data': '@/sets/a', 'out': '@/bonsai'}\nenv['HF_HOME'] = '@/hf'");
        row("bonsai", "p = '@/sets/a.csv'\nread_csv(p)\np = '@/bonsai'\ntorch.save(data, p)");
        row("bonsai", "D = '@/bonsai'\nload(f'{D}/a.csv')\ntrain(f'{D}/run1')");

        row("", "#!/bin/sh\nunzip -q @/cats/a.zip -d data\nls @/cats > list.txt");
        row("", "with ZipFile('@/cats/a.zip') as z: z.extractall('data')");
        row("", "p.add_argument('--data', default='@/imdb')");
        row("", "pd.read_csv('@/survey/raw.csv').dropna().to_csv('clean.csv')");
        row("", "D = '@/survey'\nread_csv(D + '/a.csv')\nf.write(f'{D}: done')");
        row("", "D = '@'\nm.save(f'{D}/model.pt')");
        row("", "m.save(f'@/{sys.argv[1]}')");
        row("", "m.save('@/Colab Notebooks/model.pt')");
        row("", "m.save('@/one')---m.save('@/two')");
        row("", "D = '@/sets'\nprint(D)\nload_dataset('json', data_files=f'{D}/a.json')");
        row("", "# m.save('@/old')\n'''@/older'''");
        row("", "D = '@/out'\nshutil.rmtree(D)\nm.save(D)");
        row("", "#!/bin/sh\nD=@/out\nrm -rf \"$D\"/*\ntrain $D");
        row("", "m.save('@/../Shareddrives/team')\nm.save('/content/drive/Shareddrives/team')");
    }

    void proposesTheRoot()
    {
        QFETCH(QByteArray, scripts);
        QFETCH(QString, root);
        const Folder source;
        writeScripts(source, scripts);
        const auto proposal = propose(source.path(), u"p"_s);
        QVERIFY(proposal);
        QCOMPARE(proposal->pipeline.root, root);
    }

    void warnsOfWritesOutsideTheRoot_data()
    {
        QTest::addColumn<QByteArray>("scripts");
        QTest::addColumn<QByteArray>("more");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* expected, const QByteArray& scripts, const char* more) {
            QTest::newRow((scripts + more).constData())
                << scripts << QByteArray(more) << QString::fromUtf8(expected);
        };
        const QByteArray both = "D = '@/bonsai'\nm.save(D)---m.save('@/bonsai/b')";
        row("home_outside_root bonsai|tasuki/p|a, b", both, "");
        row("", both, "[target]\nroot = 'bonsai'");
        row("", both, "[target]\nkind = 'local'");
        row("", "x = 1---m.save('@/bonsai/b')", "outputs = ['/content/drive/MyDrive/bonsai/b']");
        row("", "m.save('@/tasuki/p/a')---read_csv('@/sets/a.csv')", "");
        row("writes_outside_root /content/drive/MyDrive/two|one|b",
            "m.save('@/one')---m.save('@/two')", "[target]\nroot = 'one'");
    }

    void warnsOfWritesOutsideTheRoot()
    {
        QFETCH(QByteArray, scripts);
        QFETCH(QByteArray, more);
        QFETCH(QString, expected);
        const Folder source;
        const Folder home;
        writeScripts(source, scripts);
        source.write(u"pipeline.toml"_s, "name = 'p'\n[[stage]]\nid = 'a'\nscript = '01_a.py'\n"
                                         "[[stage]]\nid = 'b'\nscript = '02_a.py'\n" +
                                             more);
        const Project project = loadProject({source.path()}, home.path());
        QStringList found;
        for (const Message& it : project.errors + project.warnings) {
            found << nameOf(it.code) + u' ' + it.args.join(u'|');
        }
        QCOMPARE(found.join(u'\n'), expected);
    }
};

REGISTER_TEST(DriveHomeTest);

} // namespace tasuki::test

#include "DriveHomeTest.moc"
