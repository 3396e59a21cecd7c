#include "pipeline/import/Proposal.h"

#include "base/Files.h"
#include "base/Text.h"
#include "pipeline/Paths.h"
#include "pipeline/import/DrivePaths.h"
#include "pipeline/import/HomeFolders.h"
#include "pipeline/import/Notebook.h"
#include "pipeline/import/ScriptFolder.h"
#include "pipeline/manifest/MisnamedManifests.h"

#include <QDir>
#include <QSet>

namespace tasuki {
namespace {

constexpr auto kEitherCase = QRegularExpression::CaseInsensitiveOption;

const QRegularExpression& trainingCall()
{
    static const QRegularExpression call(
        uR"(\.(train|fit|backward)\(|^\s*!\s*(accelerate launch|torchrun|deepspeed|.*\b(train|finetune))\b)"_s);
    return call;
}

// For scripts with no numbers: where a name's verb comes in the usual course of things.
qsizetype rankOf(const QString& script)
{
    static const QList<QRegularExpression> verbs = [] {
        QList<QRegularExpression> patterns;
        for (const QString& verb :
             {u"install|setup"_s, u"download|fetch"_s, u"prep|data"_s, u"train|tune|sft"_s,
              u"merge"_s, u"convert|quant"_s, u"eval|test"_s}) {
            patterns << QRegularExpression(verb, kEitherCase);
        }
        return patterns;
    }();
    const QString name = script.section(u'/', -1);
    return std::ranges::find_if(verbs, [&](const auto& verb) { return name.contains(verb); }) -
           verbs.begin();
}

class Proposer {
public:
    explicit Proposer(Project project) : m_project(std::move(project)) {}

    Expected<Proposal> run()
    {
        const QStringList scripts = chooseScripts();
        const QList<Message> misnamed = misnamedManifestsIn(m_project.folder);
        m_proposal.findings = misnamed + m_proposal.findings;
        if (scripts.isEmpty() && !misnamed.isEmpty()) {
            return tl::unexpected(misnamed.first());
        }
        if (scripts.isEmpty()) {
            return failure(Code::NothingToImport, {QDir::toNativeSeparators(m_project.folder)});
        }
        if (scripts.size() >= kMaxStages) {
            return failure(Code::TooManyStages, {QString::number(kMaxStages)});
        }
        addRequirements();
        for (const QString& script : scripts) {
            if (const auto cells = cellsOf(script); !cells) {
                Message problem = cells.error();
                problem.file = script;
                return tl::unexpected(problem);
            }
            addScript(script);
        }
        proposeRoot();
        addEnvSecrets();
        pipeline().secrets.removeDuplicates();
        m_proposal.pipeline = pipeline();
        return m_proposal;
    }

private:
    Pipeline& pipeline() { return m_project.pipeline; }

    [[nodiscard]] Expected<QList<Cell>> cellsOf(const QString& script) const
    {
        if (!isNotebookPath(script)) {
            return QList<Cell>();
        }
        return m_project.files.byPath.value(script).size > kMaxNotebookBytes
                   ? failure(Code::NotebookTooLarge)
                   : readNotebook(contentOf(m_project, script, kMaxNotebookBytes));
    }

    QStringList chooseScripts()
    {
        static const QRegularExpression candidate(
            uR"(\A(scripts/)?(?!run_pipeline|drivecheck|setup\.py|conftest|_)[^/]+\.(py|sh|ipynb)\z)"_s,
            kEitherCase);
        const ScriptOrder order = numberedScripts(m_project.folder);
        m_proposal.findings = order.ties;
        const bool isNumbered = !order.scripts.isEmpty();
        const QStringList all = m_project.files.byPath.keys().filter(candidate);
        QSet<QString> used(order.scripts.begin(), order.scripts.end());
        for (const QString& script : all.mid(0, kMaxStages)) {
            for (const SourceLine& line :
                 SourceText::ofStage(m_project, {.script = script}).lines) {
                if (line.file != script && line.number == 1) {
                    used << line.file;
                }
            }
        }
        QStringList others = all;
        others.removeIf([&](const QString& script) { return used.contains(script); });
        std::ranges::sort(others, {},
                          [](const QString& script) { return std::pair(rankOf(script), script); });
        if (others.size() > (isNumbered ? 0 : 1)) {
            m_proposal.findings << Message{isNumbered ? Code::NotStages : Code::OrderGuessed,
                                           {others.join(u", ")}};
        }
        return isNumbered ? order.scripts : others;
    }

    void add(Stage stage, const QList<Message>& reasons)
    {
        const QString stem = isPlainName(stage.id) ? stage.id : u"stage"_s;
        const auto isTaken = [&](const Stage& it) {
            return it.id.compare(stage.id, Qt::CaseInsensitive) == 0;
        };
        stage.id = stem;
        for (int copy = 2; std::ranges::any_of(pipeline().stages, isTaken); ++copy) {
            stage.id = u"%1-%2"_s.arg(stem).arg(copy);
        }
        pipeline().stages << stage;
        m_proposal.reasons[stage.id] = reasons;
    }

    void addRequirements()
    {
        static const QRegularExpression list(uR"(\A(scripts/)?requirements\.txt\z)"_s, kEitherCase);
        for (const QString& path : m_project.files.byPath.keys().filter(list)) {
            add({.id = u"install"_s, .run = u"pip install -r "_s + path, .perVm = true},
                {{Code::ProposedPerVm}});
        }
    }

    void addScript(const QString& script)
    {
        static const QRegularExpression serves(
            uR"(uvicorn\.run\(|\bapp\.run\((?!\w*main\b)|(demo|app|iface|ui|\))\.launch\(|serve_forever\(|^\s*(vllm serve|streamlit run|ollama serve|uvicorn)\b[^&]*$|llama-server[^&]*$)"_s);
        static const QRegularExpression needsGpu(
            uR"(\b(import|from)\s+(torch|tensorflow|jax|keras|transformers|trl|unsloth|vllm)\b)"_s);
        Stage stage{.id = stageIdFor(script), .script = script};
        QList<Message> reasons;
        if (isNotebookPath(script)) {
            addInstalls(SourceText::ofFile(m_project, script));
            stage.skipCells = closingCells(SourceText::ofFile(m_project, script), serves, reasons);
        }
        const SourceText source = SourceText::ofStage(m_project, stage);
        m_homes = homeFoldersIn(source, m_project.folder);
        const auto training = trainingIn(source, stage);
        if (training) {
            proposeResuming(*training, reasons);
        } else if (!isNotebookPath(script) && source.find(serves) != nullptr &&
                   source.find(trainingCall()) == nullptr) {
            stage.enabled = false;
            reasons << Message{Code::ProposedDisabled};
        } else if (isInstaller(script, source)) {
            stage.perVm = true;
            reasons << Message{Code::ProposedPerVm};
        }
        if (stage.enabled && !stage.perVm) {
            turnOnResuming(stage);
        }
        if (source.find(needsGpu) != nullptr && pipeline().gpus.isEmpty()) {
            pipeline().gpus = {u"T4"_s};
        }
        proposeHome(source, reasons);
        addSecrets(source);
        add(stage, reasons);
        m_proposal.arguments[pipeline().stages.constLast().id] = argumentsOf(source, script);
    }

    static bool isInstaller(const QString& script, const SourceText& source)
    {
        static const QRegularExpression named(uR"(install|setup|deps|env|環境)"_s, kEitherCase);
        static const QRegularExpression installs(
            uR"((pip3?|apt-get|apt|conda)\W+(-\w+\W+)*install\b)"_s);
        static const QRegularExpression routine(
            uR"(^\s*($|set |echo |cd |export |(sudo )?apt(-get)? ))"_s);
        const auto isInstall = [](const SourceLine& it) { return it.code.contains(installs); };
        const auto isWork = [&](const SourceLine& it) {
            return it.file == script && !isInstall(it) && !it.code.contains(routine);
        };
        static const QRegularExpression downloads(
            uR"((huggingface-cli|hf) download|snapshot_download|from_pretrained|load_dataset)"_s);
        return !isNotebookPath(script) && source.find(downloads) == nullptr &&
               std::ranges::any_of(source.lines, isInstall) &&
               (QFileInfo(script).fileName().contains(named) ||
                std::ranges::none_of(source.lines, isWork));
    }

    // Run first and apart, an upgrade is in place before the notebook imports anything.
    void addInstalls(const SourceText& notebook)
    {
        static const QRegularExpression install(
            uR"(^[!%]\s*((?:pip3?|uv pip|apt-get|apt) (?:-\S+ )*(?:(?:un)?install|update)\b.*))"_s);
        static const QRegularExpression dependent(
            uR"([{$]|(&&|;|\|)(?!\s*(pip|apt))\s*\w+ |\s(-e|-r|--requirement)\s|\s\.(\s|/|\[|$)|\.whl\b)"_s);
        QStringList commands;
        for (qsizetype i = 0; i < notebook.lines.size(); ++i) {
            if (!notebook.lines[i].code.contains(install)) {
                continue;
            }
            const QString command =
                install.match(notebook.statementAt(i)).captured(1).replace(u"\\ "_s, u""_s);
            if (!command.contains(dependent)) {
                commands << command;
            }
        }
        if (!commands.isEmpty()) {
            add({.id = u"install"_s, .run = commands.join(u'\n'), .perVm = true},
                {{Code::ProposedPerVm}});
        }
    }

    // A cell that also trains or saves stays, since skipping it would lose the work.
    static QList<int> closingCells(const SourceText& notebook, const QRegularExpression& serves,
                                   QList<Message>& reasons)
    {
        static const QRegularExpression publishes(
            uR"(\.push_to_hub\w*\(|files\.download\(|(?<![\w.])input\()"_s);
        static const QRegularExpression saves(
            uR"(save_pretrained|save_model|(torch|model)\.save)"_s);
        QSet<int> working;
        int lastTraining = INT_MAX;
        for (const SourceLine& line : notebook.lines) {
            working += line.bare.contains(saves) ? QSet{line.cell} : QSet<int>();
            lastTraining = line.bare.contains(trainingCall()) ? line.cell : lastTraining;
        }
        QList<int> cells;
        for (const SourceLine& line : notebook.lines) {
            if ((line.bare.contains(publishes) || line.bare.contains(serves)) &&
                line.cell > lastTraining && !working.contains(line.cell) &&
                !cells.endsWith(line.cell)) {
                cells << line.cell;
            }
        }
        for (const int cell : std::as_const(cells)) {
            reasons << Message{Code::ProposedSkip, {QString::number(cell)}};
        }
        return cells;
    }

    void proposeResuming(const Training& training, QList<Message>& reasons)
    {
        static const QRegularExpression myDrive(uR"(\A/content/[^/]+/My ?Drive(?=/))"_s);
        const QString folder =
            QDir::cleanPath(training.folder).replace(myDrive, kMyDrive.toString());
        if (folder.startsWith(u"/content/") && !folder.startsWith(u"/content/drive/")) {
            link(folder, reasons);
        }
        reasons << Message{Code::ProposedResume, {u"Trainer"_s}};
    }

    // Makes a folder under /content lead into the root, and returns where in the root it is.
    QString link(const QString& path, QList<Message>& reasons)
    {
        const QString top = path.section(u'/', 0, 2);
        const QString rest = path.section(u'/', 3);
        if (!pipeline().links.contains(top)) {
            pipeline().links[top] = m_homes.contains(top) ? u"."_s : top.section(u'/', -1);
            reasons << Message{Code::ProposedLink, {top}};
        }
        return QDir::cleanPath(pipeline().links[top] + u'/' + rest);
    }

    void proposeHome(const SourceText& source, QList<Message>& reasons)
    {
        const QString drive = mountPointIn(source).value_or(QString());
        for (const SourceLine& line : source.lines) {
            for (const QString& text : line.strings) {
                const QString top = text.section(u'/', 0, 2);
                if (text.startsWith(u"/content/") && top != drive && m_homes.contains(top) &&
                    linkPlace(top)) {
                    link(top, reasons);
                }
            }
        }
    }

    void proposeRoot()
    {
        const QList<DrivePath> paths = drivePathsOf(m_project);
        pipeline().root = driveHomeOf(paths);
        const QString root = kMyDrive.toString() + u'/' + pipeline().root;
        for (const DrivePath& written : writtenAmong(paths)) {
            if (!pipeline().root.isEmpty() && covers(root, written.path)) {
                m_proposal.reasons[written.stage] << Message{Code::ProposedRoot, {pipeline().root}};
                return;
            }
        }
    }

    void addSecrets(const SourceText& source)
    {
        static const QRegularExpression login(uR"(\bnotebook_login\()"_s);
        for (const SecretUse& use : userdataIn(source)) {
            pipeline().secrets += isSecretName(use.name) ? QStringList{use.name} : QStringList();
        }
        if (source.find(login) != nullptr) {
            pipeline().secrets << u"HF_TOKEN"_s;
        }
    }

    // The names alone: .env itself is never sent.
    void addEnvSecrets()
    {
        static const QRegularExpression name(uR"(^\h*(?:export\h+)?(\w+)\h*=)"_s,
                                             QRegularExpression::MultilineOption);
        // A password manager may put a pipe there, and reading that would wait for ever.
        const QFileInfo file(m_project.folder + u"/.env"_s);
        const QByteArray content = file.isFile() ? readFile(file.filePath()).value_or("") : "";
        for (const auto& match :
             name.globalMatch(decodeText(content).value_or(QString::fromLatin1(content)))) {
            pipeline().secrets +=
                isSecretName(match.captured(1)) ? QStringList{match.captured(1)} : QStringList();
        }
    }

    Project m_project;
    Proposal m_proposal;
    // Of the stage in hand.
    QSet<QString> m_homes;
};

} // namespace

void Proposal::keepDefaultRoot()
{
    pipeline.root.clear();
    for (QList<Message>& ofStage : reasons) {
        ofStage.removeIf([](const Message& reason) { return reason.code == Code::ProposedRoot; });
    }
}

Expected<Proposal> propose(const QString& folder, const QString& name)
{
    return collectFiles(folder, {}, {}).and_then([&](const SourceFiles& files) {
        const Pipeline pipeline{.name = isPlainName(name) ? name : u"pipeline"_s};
        return Proposer({.folder = folder, .pipeline = pipeline, .files = files}).run();
    });
}

} // namespace tasuki
