#include "base/EnumNames.h"
#include "logs/LogAnalyzer.h"
#include "logs/LogText.h"
#include "messages/Language.h"
#include "support/Suite.h"

#include <QMetaEnum>

namespace tasuki::test {

class DiagnosesTest : public QObject {
    Q_OBJECT

    static QString codeFor(const QByteArray& log)
    {
        LogAnalyzer analyzer;
        analyzer.feed(log + '\n');
        const auto found = analyzer.summary().diagnosis;
        if (!found) {
            return {};
        }
        const bool quotesTheLine = found->args.value(0).contains(u": ");
        return (nameOf(found->cause) + (found->mayBeTypo ? u"? "_s : u" "_s) +
                (quotesTheLine ? QString() : found->args.value(0)))
            .trimmed();
    }

private slots:
    void anException_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QByteArray>("raised");
        // The library's function that raised it; empty if the script's own line did.
        QTest::addColumn<QByteArray>("function");
        const auto row = [](const char* expected, const QByteArray& raised,
                            const QByteArray& function = {}) {
            QTest::newRow(raised.left(70) + function)
                << QString::fromUtf8(expected) << raised << function;
        };
        const QByteArray keyword = "() got an unexpected keyword argument ";
        row("version_clash", "TypeError: SFTTrainer.__init__" + keyword + "'tokenizer'");
        row("version_clash", "TypeError: TrainingArguments.__init__" + keyword +
                                 "'evaluation_strategy'. Did you mean 'eval_strategy'?");
        row("version_clash", "TypeError: Mine.compute_loss" + keyword + "'num_items_in_batch'",
            "training_step");
        row("version_clash",
            "TypeError: Accelerator.unwrap_model" + keyword + "'keep_torch_compile'", "train");
        row("python_error", "TypeError: TrainingArguments.__init__" + keyword + "'lerning_rate'");
        row("python_error", "TypeError: SFTTrainer.__init__" + keyword + "'modle'", "wrapped_func");
        row("python_error", "TypeError: Rows.__init__" + keyword + "'tokenizer'");
        row("python_error", "TypeError: Net.forward" + keyword + "'labels'", "compute_loss");
        const QByteArray place =
            " from 'transformers' (/usr/lib/dist-packages/transformers/__init__.py)";
        row("version_clash", "ImportError: cannot import name 'HybridCache'" + place, "<module>");
        row("version_clash?", "ImportError: cannot import name 'AdamW'" + place);
        row("python_error",
            "ImportError: cannot import name 'Trianer'" + place + ". Did you mean: 'Trainer'?");
        row("python_error",
            "ImportError: cannot import name 'rows' from 'util' (/content/util.py)");
        row("version_clash", "AttributeError: module 'torch' has no attribute 'int1'", "<module>");
        row("python_error", "AttributeError: module 'torch' has no attribute 'tensro'",
            "__getattr__");
        row("version_clash", "ModuleNotFoundError: No module named 'keras.engine'", "<module>");
        row("missing_module timm", "ModuleNotFoundError: No module named 'timm'", "<module>");
        row("version_clash", "RuntimeError: operator torchvision::nms does not exist");
        row("old_torchao 0.10.0",
            "ImportError: Found an incompatible version of torchao. Found version 0.10.0, but",
            "check");
        row("wandb_key",
            "UsageError: api_key not configured (no-tty). call wandb.login(key=[your_api_key])");
        row("wandb_key", "UsageError: No API key configured. Use `wandb login` to log in.");
        row("gpu_too_small",
            "ValueError: Some modules are dispatched on the CPU or the disk. Make sure");
        row("gpu_too_old", "RuntimeError: FlashAttention only supports Ampere GPUs or newer.");
        row("gpu_too_old 9.0",
            "ValueError: FP8 quantized models is only supported on GPUs with compute capability >= 9.0 (e.g H100)");
        row("gpu_too_old 80",
            "RuntimeError: Internal Triton PTX codegen error\nptxas a.ptx, line 7; error   : Feature '.bf16' requires .target sm_80 or higher");
        row("bf16_unsupported",
            "ValueError: Your setup doesn't support bf16/gpu. You need Ampere+ GPU with cuda>=11.0.");
        row("shared_memory",
            "RuntimeError: DataLoader worker (pid 22) is killed by signal: Bus error. It is possible");
        row("gated_dataset a/b",
            "DatasetNotFoundError: Dataset 'a/b' is a gated dataset on the Hub.");
        row("gated_dataset a/b",
            "GatedRepoError: 403 Client Error.\n\nCannot access gated repo for url https://hub.example/datasets/a/b/resolve/main/x.");
        row("read_only_token",
            "HfHubHTTPError: (Request ID: 1)\n\n403 Forbidden: You don't have the rights to create a model under the namespace 'a'.");
        row("read_only_token",
            "HTTPStatusError: Client error '403 Forbidden' for url 'https://hub.example/api/models/a/b/preupload/main'");
        row("python_error",
            "HTTPError: 403 Client Error: Forbidden for url: https://data.example/a.zip");
        row("weights_only",
            "UnpicklingError: Weights only load failed. This file can still be loaded\n\tWeightsUnpickler error: Unsupported global",
            "load");
        row("io_error", "OSError: [Errno 5] Input/output error");
    }

    void anException()
    {
        QFETCH(QString, expected);
        QFETCH(QByteArray, raised);
        QFETCH(QByteArray, function);
        const QByteArray library = "/usr/lib/dist-packages/x/y.py";
        QByteArray plain =
            "Traceback (most recent call last):\n  File \"t.py\", line 3, in <module>\n    go()\n";
        QByteArray ipython =
            "\x1b[31mError\x1b[39m     Traceback (most recent call last)\n\x1b[36mCell\x1b[39m In[2], line 3\n----> 3 go()\n\n";
        if (!function.isEmpty()) {
            plain += "  File \"" + library + "\", line 9, in " + function + "\n    fail()\n";
            ipython += "\x1b[36mFile \x1b[39m" + library + ":9, in " + function +
                       "(a)\n----> 9 fail()\n\n";
        }
        QCOMPARE(codeFor(plain + raised), expected);
        QCOMPARE(
            codeFor(ipython + "\x1b[31m" + QByteArray(raised).replace("Error:", "Error\x1b[39m:")),
            expected);
    }

    void theFirstProcessToFailIsTheCause()
    {
        const QByteArray trace = "Traceback (most recent call last):\n  File \"t.py\", line 3\n";
        const QByteArray real = trace + "[rank1]: KeyError: 'text'\n";
        const QByteArray hungUp =
            trace +
            "[rank0]: RuntimeError: [gloo/transport/tcp/pair.cc:553] Connection closed by peer\n";
        const QByteArray timedOut =
            "[rank0]:[E1230 ProcessGroupNCCL.cpp:616] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=3)\n";
        const auto launcher = [&](const QByteArray& first) {
            return "E1230 api.py:1002] failed (exitcode: " + first + ") local_rank: 1\n" + trace +
                   "torch.distributed.elastic.multiprocessing.errors.ChildFailedError: \nFailures:\n  exitcode  : " +
                   (first == "-11" || first == "-9" ? "-15" : "-9") +
                   " (pid: 1)\nRoot Cause (first observed failure):\n  exitcode  : " + first +
                   " (pid: 2)\n";
        };
        QCOMPARE(codeFor(real + hungUp + launcher("1")), u"python_error"_s);
        QCOMPARE(codeFor(hungUp + real + launcher("1")), u"python_error"_s);
        QCOMPARE(codeFor(real + timedOut + launcher("-6")), u"python_error"_s);
        QCOMPARE(codeFor("t.py: error: unrecognized arguments: --x\n" + launcher("2")),
                 u"python_error"_s);
        QCOMPARE(codeFor(timedOut + launcher("-6")), u"worker_timeout"_s);
        QCOMPARE(codeFor(hungUp + launcher("-9")), u"host_oom"_s);
        QCOMPARE(codeFor(hungUp + launcher("-11")), u"worker_lost -11"_s);
    }

    void aKillLandsAtTheEndOfABar()
    {
        QCOMPARE(codeFor("\rLoading:  50%|#| 2/4 [00:09<00:09, 4s/it]Killed"), u"host_oom"_s);
        QCOMPARE(codeFor("\r 50%|#| 2/4 [00:09<00:09, 4s/it, loss=1.5]Killed"), u"host_oom"_s);
        QCOMPARE(codeFor("Title: Who Killed"), QString());
    }

    void everyCauseHasItsOwnWordsInBothLanguages()
    {
        const QMetaEnum causes = QMetaEnum::fromType<Diagnosis::Cause>();
        QSet<QString> seen;
        for (int i = 0; i < causes.keyCount(); ++i) {
            const Diagnosis diagnosis{static_cast<Diagnosis::Cause>(causes.value(i)), {u"x"_s}};
            for (const QString& language : {u"ja"_s, u"en"_s}) {
                useLanguage(language);
                seen << LogText::causeOf(diagnosis) << LogText::fixesFor(diagnosis).join(u' ');
            }
        }
        QCOMPARE(seen.size(), causes.keyCount() * 4);
    }
};

REGISTER_TEST(DiagnosesTest);

} // namespace tasuki::test

#include "DiagnosesTest.moc"
