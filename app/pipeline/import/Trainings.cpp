#include "pipeline/import/Trainings.h"

#include "pipeline/import/ShellCommands.h"

#include <QSet>

#include <algorithm>

namespace tasuki {
namespace {

constexpr QStringView kHuggingFace = u"Hugging Face Trainer";

// What the command is known to train with; else empty.
QString frameworkOf(const ShellCommand& command)
{
    static const QRegularExpression onTrainer(
        uR"(\A(?:(llamafactory-cli|lmf|axolotl) train|trl (sft|dpo|grpo|kto|reward|rloo))\b| -m axolotl\.cli\.train\b)"_s);
    if (command.program() == u"yolo") {
        const bool trains =
            command.words.contains(u"train") || command.words.contains(u"mode=train");
        return trains ? u"Ultralytics"_s : QString();
    }
    return command.words.join(u' ').contains(onTrainer) ? kHuggingFace.toString() : QString();
}

bool seemsToTrain(const ShellCommand& command)
{
    static const QRegularExpression script(
        uR"((?<![a-z])((pre)?train(ing|er)?|fine.?tun(e|ing)|sft|dpo|grpo|dreambooth|run_(clm|mlm|glue))(?![a-z]))"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression data(
        uR"(prep|split|convert|plot|download|^(make|build|gen))"_s);
    static const QStringList verbs{u"train"_s, u"fit"_s, u"finetune"_s, u"sft"_s};
    static const QStringList takeFolders{u"cd"_s,  u"%cd"_s,  u"ls"_s,   u"mkdir"_s,
                                         u"rm"_s,  u"mv"_s,   u"cp"_s,   u"du"_s,
                                         u"zip"_s, u"echo"_s, u"find"_s, u"tree"_s};
    return command.isLauncher() || !frameworkOf(command).isEmpty() ||
           (command.script().contains(script) && !command.script().contains(data)) ||
           (verbs.contains(command.words.value(1)) && !takeFolders.contains(command.program()) &&
            !command.program().startsWith(u'-'));
}

class TrainingFinder {
public:
    explicit TrainingFinder(const SourceText& source) : m_source(source) {}

    QList<Training> run()
    {
        findFrameworks();
        findLoop();
        findOtherLibraries();
        findCommands();
        return m_found;
    }

private:
    template <typename Test>
    [[nodiscard]] PythonNode firstCall(Test test) const
    {
        const auto found = std::ranges::find_if(m_source.calls, [&](const PythonCall& it) {
            return test(it) && !m_source.lineOf(it.node).isSwitchedOff();
        });
        return found == m_source.calls.end() ? PythonNode() : found->node;
    }

    [[nodiscard]] PythonNode trainerCall() const
    {
        return firstCall([](const PythonCall& it) { return it.method.endsWith(u"Trainer"); });
    }

    [[nodiscard]] bool passes(QStringView keyword) const
    {
        return std::ranges::any_of(m_source.calls, [&](const PythonCall& it) {
            const PythonNode value = it.node.argument(keyword);
            return value && !value.is("none") && !value.is("false");
        });
    }

    // A script may take only its model from transformers, and have a Trainer of its own.
    [[nodiscard]] bool namesHuggingFaceTrainer() const
    {
        static const QStringList libraries{u"transformers"_s, u"trl"_s, u"unsloth"_s,
                                           u"sentence_transformers"_s};
        const auto isTrainer = [](const QString& it) {
            return it == u"*" || it.endsWith(u"Trainer");
        };
        QStringList modules = libraries;
        for (const PythonImport& it : m_source.imports) {
            if (!libraries.contains(it.module.section(u'.', 0, 0))) {
                continue;
            }
            if (std::ranges::any_of(it.names, isTrainer)) {
                return true;
            }
            if (!it.alias.isEmpty()) {
                modules << it.alias;
            }
        }
        return std::ranges::any_of(m_source.all("attribute"), [&](const PythonNode& it) {
            return it.text().endsWith(u"Trainer") &&
                   modules.contains(it.name().section(u'.', 0, 0));
        });
    }

    void add(Training::Kind kind, const QString& name, qsizetype line, bool resumesItself = false)
    {
        const auto isAlike = [&](const Training& it) {
            return it.kind == kind && (it.name == name || kind == Training::Kind::Unseen);
        };
        if (line >= 0 && std::ranges::none_of(m_found, isAlike)) {
            m_found << Training{kind, name, m_source.lines[line], resumesItself};
        }
    }

    void findFrameworks()
    {
        const PythonNode trainer = trainerCall();
        const PythonNode fit = m_source.callOf({u"fit"_s});
        if (m_source.callOf({u"train"_s}) && namesHuggingFaceTrainer()) {
            add(Training::Kind::Adapted, kHuggingFace.toString(), trainer.line(),
                passes(u"resume_from_checkpoint"));
        }
        if (m_source.importsAny({u"lightning"_s, u"pytorch_lightning"_s})) {
            const PythonNode place =
                trainer && fit ? trainer : m_source.callOf({u"LightningCLI"_s});
            add(Training::Kind::Adapted, u"Lightning"_s, place.line(), passes(u"ckpt_path"));
        }
        if (m_source.importsAny({u"ultralytics"_s})) {
            const PythonNode train = firstCall([](const PythonCall& it) {
                return it.method == u"train" && !it.node.arguments().isEmpty();
            });
            add(Training::Kind::AdaptedByEpoch, u"Ultralytics"_s, train.line(), passes(u"resume"));
        }
        findKeras();
    }

    void findKeras()
    {
        const PythonNode compiles = firstCall([](const PythonCall& it) {
            return it.method == u"compile" && it.name != u"re.compile" &&
                   it.name != u"torch.compile";
        });
        if (!compiles || !m_source.importsAny({u"keras"_s, u"tensorflow"_s, u"tf_keras"_s})) {
            return;
        }
        // What is fitted before the model is compiled is a scaler or the like.
        const PythonNode later = firstCall([&](const PythonCall& it) {
            return it.method == u"fit" && it.node.line() >= compiles.line();
        });
        const qsizetype line = (later ? later : m_source.callOf({u"fit"_s})).line();
        const auto asksForKeras2 = [](const SourceLine& it) {
            return it.strings.contains(u"TF_USE_LEGACY_KERAS");
        };
        // transformers' TF models are Keras 2's.
        const bool isKeras2 =
            m_source.importsAny({u"tf_keras"_s}) ||
            std::ranges::any_of(m_source.lines, asksForKeras2) ||
            firstCall([](const PythonCall& it) {
                return it.name.startsWith(u"TF") && it.method == u"from_pretrained";
            });
        add(isKeras2 ? Training::Kind::Unseen : Training::Kind::Adapted,
            isKeras2 ? u"Keras 2"_s : u"Keras"_s, line,
            static_cast<bool>(m_source.callOf({u"BackupAndRestore"_s})));
    }

    [[nodiscard]] bool declares(QStringView option) const
    {
        return static_cast<bool>(firstCall([&](const PythonCall& it) {
            return it.method == u"add_argument" && it.node.argument({}, 0).literal() == option;
        }));
    }

    void findLoop()
    {
        // Gradients with no step only explain a model, and a framework's hook has no loop.
        const bool steps = static_cast<bool>(m_source.callOf({u"step"_s}));
        const auto descends = [&](const PythonCall& it) {
            // A benchmark's steps are for timing, and nothing is lost with them.
            return ((it.method == u"backward" && steps) || it.method == u"apply_gradients" ||
                    it.method == u"apply_updates") &&
                   !m_source.lineOf(it.node).file.section(u'/', -1).startsWith(u"bench");
        };
        const PythonNode inLoop =
            firstCall([&](const PythonCall& it) { return it.node.loop() && descends(it); });
        const PythonNode place = inLoop || !m_found.isEmpty() ? inLoop : firstCall(descends);
        const bool hasFlags =
            (declares(u"--checkpointing_steps") && declares(u"--resume_from_checkpoint")) ||
            (declares(u"--save_state") && declares(u"--resume") && declares(u"--initial_step"));
        if (hasFlags && m_source.importsAny({u"accelerate"_s})) {
            add(Training::Kind::Adapted, u"Accelerate"_s, place.line());
        } else {
            add(Training::Kind::Loop, {}, place.line(), m_source.importsAny({u"tasuki"_s}));
        }
    }

    void findOtherLibraries()
    {
        const PythonNode trainer =
            m_source.callOf({u"train"_s, u"fit"_s}) ? trainerCall() : PythonNode();
        const PythonNode place =
            trainer ? trainer : m_source.callOf({u"fine_tune"_s, u"fit_one_cycle"_s});
        if (m_found.isEmpty()) {
            add(Training::Kind::Unseen, place.field("function").name(), place.line());
        }
    }

    void findCommands()
    {
        QSet<QString> read;
        for (const SourceLine& line : m_source.lines) {
            read << (line.writtenTo.isEmpty() ? line.file : line.writtenTo);
        }
        for (const QString& path : std::exchange(read, {})) {
            read << path.section(u'/', -1);
        }
        for (const ShellCommand& command : commandsIn(m_source)) {
            const QString framework = frameworkOf(command);
            const QString script = command.script();
            const bool resumes = command.text.contains(u"resume");
            if (!framework.isEmpty()) {
                add(framework == kHuggingFace ? Training::Kind::Adapted
                                              : Training::Kind::AdaptedByEpoch,
                    framework, command.line, resumes);
            } else if (seemsToTrain(command) && !read.contains(script)) {
                add(Training::Kind::Unseen, script.isEmpty() ? command.program() : script,
                    command.line);
            }
        }
    }

    const SourceText& m_source;
    QList<Training> m_found;
};

} // namespace

QList<Training> trainingsIn(const SourceText& source)
{
    return TrainingFinder(source).run();
}

QList<qsizetype> trainingLinesIn(const SourceText& source)
{
    static const QStringList methods{u"train"_s,         u"fit"_s,       u"backward"_s,
                                     u"fit_one_cycle"_s, u"fine_tune"_s, u"apply_gradients"_s};
    QList<PythonNode> nodes;
    QList<qsizetype> lines;
    for (const PythonCall& call : source.calls) {
        if (methods.contains(call.method)) {
            nodes << call.node;
            lines << call.node.line();
        }
    }
    for (const ShellCommand& command : commandsIn(source)) {
        if (seemsToTrain(command)) {
            lines << command.line;
        }
    }
    lines += source.linesThatRun(nodes);
    std::ranges::sort(lines);
    return lines;
}

} // namespace tasuki
