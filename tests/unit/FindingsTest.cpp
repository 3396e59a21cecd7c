#include "base/EnumNames.h"
#include "pipeline/import/Notebook.h"
#include "pipeline/import/Proposal.h"
#include "pipeline/manifest/ManifestText.h"
#include "support/Suite.h"

namespace tasuki::test {

class FindingsTest : public QObject {
    Q_OBJECT

    static QByteArray trainer(const QByteArray& settings)
    {
        return "from transformers import *\nargs = TrainingArguments(\n" + settings +
               ")\nTrainer(args=args).train()\n";
    }

    static QByteArray notebookOf(const QStringList& sources)
    {
        QList<Cell> cells;
        for (const QString& source : sources) {
            cells << Cell{u"code"_s, source};
        }
        return writeNotebook(cells);
    }

    static QString proposed(const Folder& source)
    {
        return manifestText(propose(source.path(), u"p"_s).value_or(Proposal()).pipeline);
    }

private slots:
    void finds_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* expected, const QByteArray& script) {
            QTest::newRow(script.left(60).constData()) << script << QString::fromUtf8(expected);
        };
        row("bf16_unsupported a.py:2", "f(\n  bf16=True,\n)");
        row("bf16_unsupported a.py:1", "m = load(torch_dtype=torch.bfloat16)");
        row("bf16_unsupported a.py:1", "f(bf16=torch.cuda.is_bf16_supported())");
        row("bf16_unsupported conf.yaml:2", "load('conf.yaml')");
        row("", "f(bf16=False)  # bf16=True\n'''\nbf16=True\n'''");
        row("", "f(fp16=not is_bfloat16_supported(), bf16=is_bfloat16_supported())");
        row("", "dtype = torch.bfloat16 if major >= 8 else torch.float16");
        row("bf16_unsupported a.py:2", "print('use --bf16')\nm.to(torch.bfloat16)");
        row("ephemeral_path a.py:1", "B = Path('/content/s')\nD = B / 'a'\nm.save_pretrained(D)");
        row("ephemeral_path a.py:2", "copytree('/content/a', DRIVE)\ncopytree(a, '/content/b')");
        row("ephemeral_path a.py:1", "model.save_pretrained('/content/out')");
        row("ephemeral_path a.py:1", "D = '/content/m'\nx = 1\ntrainer.save_model(D)");
        row("home_outside_root a.py:1",
            "model.save('/content/drive/MyDrive/m')\nmodel.save('/content/home/m')");
        row("", "load_dataset('/content/sample_data')\n# open('/content/x', 'w')");
        row("interactive_input a.py:1", "name = input('#?')");
        row("upload_wanted helper.py:1", "from helper import upload");
        row("interactive_input a.py:1", "notebook_login()");
        row("", "print('input() and files.upload()')\nmodel.input(x)\nlayer = Input(3)");
        row("colab_userdata a.py:2", "userdata.get('KNOWN')\nuserdata.get(\"OTHER\")");
        row("secret_in_source a.py:1",
            "login('hf_" + QByteArray("aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3o')"));
        row("", "login('hf_" + QByteArray(34, 'x') + "')");
        row("missing_file a.py:1", R"(open(r'C:\Users\me\data.csv'))");
        row("missing_argument a.py:2",
            "p.add_argument('--lr', required=True)\np.add_argument('-d', '--data',\n required=True)");
        row("missing_argument a.py:2",
            "p.add_argument('--lr')\np.add_argument('file')\np.add_argument('more', nargs='*')");
        row("no_resume a.py:4", trainer("'out'"));
        row("", trainer("'out'").replace("train()", "train(resume_from_checkpoint=last)"));
        row("windows_binary a.py:1", "run(['tools/quantize.exe', x])");
        row("", "files.download('model.zip')\nos.kill(os.getpid(), 9)\nexit()");
        row("", "if 'bf16' in choice:\n  precision = 'bf16'");
        row("bf16_unsupported a.py:2", "if torch.cuda.is_bf16_supported():\n  dtype = 'bf16'");
        row("bf16_unsupported a.py:1", "t = 'bfloat16' if cuda.is_bf16_supported() else 'half'");
        row("", "M = '/content/m.bin'\nos.system(f'wget -O {M} $URL')\nconvert(checkpoint=M)");
        row("never_ends a.py:4", "def main():\n  uvicorn.run(app)\n\nmain()");
        row("", "def serve():\n  uvicorn.run(app)\nThread(target=serve).start()");
        row("never_ends a.py:1", "while True:\n  time.sleep(5)");
        row("", "while True:\n  time.sleep(5)\n  if done(): break");
        row("interactive_input a.py:4", "def f(:\n  pass\n\ninput()");
        row("interactive_input a.py:2", "s = f\"{d[\"#\"]} 🙂\"\nt = f'{input()}'");
        row("missing_argument a.py:1", "p.add_argument('--n', help='a) or b', \nrequired=True)");
        row("", "p.add_argument('--n', help='once required=True, now not')");
    }

    void finds()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, expected);
        const Folder source;
        source.write(u"a.py"_s, script);
        source.write(u"helper.py"_s, "files.upload()");
        source.write(u"conf.yaml"_s, "# bf16: true\nbf16: true");
        source.write(u"pipeline.toml"_s,
                     "name = 'p'\nsecrets = ['KNOWN']\ntarget.gpu = ['A100', 'T4']\n"
                     "target.links.'/content/home' = '.'\n"
                     "[[stage]]\nid = 'a'\nscript = 'a.py'\nargs = ['--lr', '1']");
        QStringList found;
        const Project project = loadProject({source.path()}, {});
        for (const Message& it : project.errors + project.warnings) {
            found << u"%1 %2:%3"_s.arg(nameOf(it.code), it.file).arg(it.line);
        }
        QCOMPARE(found.join(u", "), expected);
    }

    void namesTheCellAndPassesOverSkippedOnes()
    {
        const Folder source;
        source.write(u"n.ipynb"_s, notebookOf({u"input()"_s, u"x = 1\n!python t.py --bf16"_s}));
        source.write(
            u"pipeline.toml"_s,
            "name = 'p'\ntarget.gpu = 'T4'\n[[stage]]\nid = 'n'\nscript = 'n.ipynb'\nskip_cells = [1]");
        const QList<Message> expected{{Code::Bf16Unsupported, {}, u"n.ipynb"_s, 2, 2}};
        QCOMPARE(loadProject({source.path()}, {}).warnings, expected);
    }

    void followsANotebookIntoDrive()
    {
        const Folder source;
        source.write(u"n.ipynb"_s,
                     notebookOf({u"drive.mount('/content/drive')\n%cd /content/drive/MyDrive/p"_s,
                                 QString::fromUtf8(trainer("output_dir='./out'")),
                                 u"!cp -r /content/x final\n!t --in /content/y --out z"_s}));
        source.write(u"pipeline.toml"_s, proposed(source).toUtf8());
        const Project project = loadProject({source.path()}, {});
        QCOMPARE(project.pipeline.root, u"p"_s);
        QVERIFY(project.warnings.isEmpty());
        const Project rehearsal = loadProject({source.path(), {}, {}, true}, {});
        QVERIFY(rehearsal.warnings.isEmpty());
    }

    void ordersScriptsNaturally()
    {
        const Folder source;
        const QStringList order{
            u"01.py"_s,        u"01a_x.py"_s,  u"step_2.sh"_s, u"scripts/Stage3a.PY"_s,
            u"０４_評価.py"_s, u"05eval.py"_s, u"10_a.py"_s,   u"10_b.py"_s};
        for (const QString& name :
             order + QStringList{u"stage1_utils.py"_s, u"run_pipeline.py"_s, u"2024_notes.py"_s}) {
            source.write(name, "import stage1_utils");
        }
        const Proposal proposal = propose(source.path(), u"p"_s).value_or(Proposal());
        QStringList scripts;
        std::ranges::transform(proposal.pipeline.stages, std::back_inserter(scripts),
                               &Stage::script);
        QCOMPARE(scripts, order);
        QCOMPARE(proposal.findings.value(1).args, QStringList{u"2024_notes.py"_s});
        QCOMPARE(proposal.findings.first().code, Code::AmbiguousOrder);
    }

    void proposesForAFolder()
    {
        const Folder source;
        source.write(u"requirements.txt"_s, "peft");
        source.write(u".env"_s, "export HF_TOKEN=x\n# OLD=y");
        source.write(u"0_setup.sh"_s, "apt-get install -y cmake\nmake");
        source.write(
            u"1_train.py"_s,
            "ROOT = '/content/qwen'\np.add_argument('--run', default='sft')\nuserdata.get('WANDB_API_KEY')\n" +
                trainer("output_dir=os.path.join(ROOT, f'runs/{a.run}'), x=1"));
        source.write(u"2_demo.py"_s, "demo.launch(share=True)");
        QCOMPARE(proposed(source), uR"(format = 1
name = "p"
secrets = ["WANDB_API_KEY", "HF_TOKEN"]

[target]
gpu = ["T4"]
links = { "/content/qwen" = "." }

[[stage]]
id = "install"
run = "pip install -r requirements.txt"
per_vm = true

[[stage]]
id = "0_setup"
script = "0_setup.sh"
per_vm = true

[[stage]]
id = "1_train"
script = "1_train.py"
auto_resume = true
save_every_minutes = 10

[[stage]]
id = "2_demo"
script = "2_demo.py"
enabled = false
)"_s);
    }

    void proposesForANotebook()
    {
        const Folder source;
        source.write(
            u"n.ipynb"_s,
            notebookOf(
                {u"%%capture\n!pip install -q peft \\\n  trl\n%pip install -e .\n# !pip install old"_s,
                 u"drive.mount('/content/gdrive')\nnotebook_login()"_s,
                 QString::fromUtf8(trainer("output_dir='results'")),
                 u"model.save_pretrained('/content/gdrive/MyDrive/m')\nmodel.push_to_hub('m')"_s,
                 u"tokenizer.push_to_hub('m')"_s}));
        QCOMPARE(proposed(source), uR"(format = 1
name = "p"
secrets = ["HF_TOKEN"]

[target]
gpu = ["T4"]
root = "m"
links = { "/content/results" = "results" }

[[stage]]
id = "install"
run = "pip install -q peft trl"
per_vm = true

[[stage]]
id = "n"
script = "n.ipynb"
auto_resume = true
save_every_minutes = 10
skip_cells = [5]
)"_s);
    }
};

REGISTER_TEST(FindingsTest);

} // namespace tasuki::test

#include "FindingsTest.moc"
