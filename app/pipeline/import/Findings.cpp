#include "pipeline/import/Findings.h"

#include "pipeline/PathSet.h"
#include "pipeline/Paths.h"
#include "pipeline/import/DrivePaths.h"
#include "pipeline/import/ScriptAnalysis.h"
#include "pipeline/import/SecretFindings.h"

#include <QDir>
#include <QHash>
#include <QSet>

namespace tasuki {
namespace {

constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption;

class StageReview {
public:
    StageReview(const Project& project, const Stage& stage, QList<Message>& findings)
        : m_project(project), m_pipeline(project.pipeline), m_stage(stage),
          m_source(SourceText::ofStage(project, stage)), m_mountPoint(mountPointIn(m_source)),
          m_folders(m_source, stage), m_links(m_pipeline.links.keys()), m_findings(findings)
    {
    }

    void run()
    {
        static const QRegularExpression careful(
            uR"(get_device_capability|is_bfloat16_supported)"_s);
        m_asksForBf16 = m_source.find(careful) != nullptr;
        findWrittenNames();
        for (const Message& omission : std::as_const(m_source.omissions)) {
            if (isCodePath(omission.file) || omission.file == m_project.manifest) {
                add(omission);
            }
        }
        for (const SourceLine& line : std::as_const(m_source.lines)) {
            checkPrecision(line);
            checkInteraction(line);
            checkWindows(line);
            checkNamedFile(line);
            checkWrites(line);
        }
        for (const SecretUse& use : userdataIn(m_source)) {
            if (!isGiven(use.name)) {
                add(use.place.finding(Code::ColabUserdata, {use.name}));
            }
        }
        for (const Argument& argument : missingArguments(m_source, m_stage)) {
            add(argument.place.finding(Code::MissingArgument, {argument.name(), m_stage.id}));
        }
        checkResuming();
    }

private:
    void add(const Message& finding) { m_findings << finding; }

    [[nodiscard]] bool isGiven(const QString& variable) const
    {
        return m_pipeline.secrets.contains(variable) || m_pipeline.env.contains(variable);
    }

    [[nodiscard]] bool isOnColab() const { return m_pipeline.target == TargetKind::Colab; }

    void checkPrecision(const SourceLine& line)
    {
        // torch's own is_bf16_supported() says True on a T4.
        static const QRegularExpression on(
            uR"re(\bbf16["']?\s*[=:]\s*(true\b|torch\.cuda\.is_bf16_supported\(\s*\))|--bf16\b(?![_\-]|[ =]+(false|0)\b))re"
            uR"re(|(dtype|precision)["']?\s*[=: ]\s*["']?(\w+\.)?(bfloat16|bf16)\b(?!["']?\s+if\b))re"
            uR"re(|(\.to\(|autocast\(.*,)\s*torch\.bfloat16\b)re"_s,
            kAnyCase);
        static const QRegularExpression prose(
            uR"(add_argument|help=|^\s*(print|raise|echo|log\w*\.\w+)\b)"_s);
        const bool mayGetT4 = isOnColab() && m_pipeline.gpus.contains(u"T4");
        if (mayGetT4 && line.code.contains(on) && !line.bare.contains(prose) &&
            (!m_asksForBf16 || line.code.contains(u"True"))) {
            add(line.finding(Code::Bf16Unsupported));
        }
    }

    void checkInteraction(const SourceLine& line)
    {
        static const QRegularExpression python(
            uR"((?<![\w.])(?<!def )(input|getpass(?:\.getpass)?|files\.(?:upload|download)|auth\.authenticate_user|breakpoint|(?:demo|iface)\.launch)\()"_s);
        static const QRegularExpression shell(uR"((?:^|[;&!])\s*(read)\s+-\w*p\b)"_s);
        static const QRegularExpression hub(
            uR"((?<![\w.])(?:huggingface_hub\.)?(notebook_login|interpreter_login|login(?=\(\s*\)))\()"_s);
        static const QRegularExpression hubCommand(
            uR"(\b((?:huggingface-cli|hf auth) login)\s*$)"_s);
        static const QRegularExpression wandb(uR"(\b(wandb[. ]login)(?:\(\s*\)|\s*$))"_s);
        const auto report = [&](const QRegularExpression& pattern, const QString& secret) {
            const QString call = pattern.match(line.bare).captured(1);
            if (!call.isEmpty() && !isGiven(secret)) {
                add(line.finding(Code::InteractiveInput, {call, secret}));
            }
        };
        report(line.isShell ? shell : python, {});
        report(hubCommand, {});
        report(hub, u"HF_TOKEN"_s);
        report(wandb, u"WANDB_API_KEY"_s);
    }

    void checkWindows(const SourceLine& line)
    {
        static const QRegularExpression program(
            uR"(\A(?!http)\S*\w\.(exe|bat|cmd|ps1|dll|pyd)(?=\s|\z))"_s, kAnyCase);
        static const QRegularExpression package(
            uR"(^(pywin32|pypiwin32|pywinpty|windows-curses)\b[^;]*$)"_s, kAnyCase);
        static const QRegularExpression path(uR"(\A[A-Za-z]:[\\/]+\w)"_s);
        for (const QString& text : line.strings) {
            if (const auto match = program.match(text); match.hasMatch()) {
                add(line.finding(Code::WindowsBinary, {match.captured()}));
            } else if (text.contains(path)) {
                add(line.finding(Code::MissingFile, {text}));
            }
        }
        if (const auto match = package.match(line.code); line.isShell && match.hasMatch()) {
            add(line.finding(Code::WindowsBinary, {match.captured(1)}));
        }
    }

    // Only in the manifest's own commands, and only where nothing may have fetched the file.
    void checkNamedFile(const SourceLine& line)
    {
        static const QRegularExpression names(
            uR"(^\s*(?:pip3? install .*-r|python3?|bash|sh)\s+([\w./\-]+\.(?:txt|py|sh))(?=\s|$))"_s);
        const auto mayMakeFiles = [](const Stage& it) {
            return !it.perVm || it.run.contains(u"clone") || it.run.contains(u"cd ");
        };
        if (line.file != m_project.manifest || line.number != m_stage.runLine) {
            return;
        }
        const auto before = std::ranges::find(m_pipeline.stages, m_stage.id, &Stage::id);
        const QString path = relativePath(names.match(line.code).captured(1)).value_or(QString());
        if (!path.isEmpty() && !m_project.files.byPath.contains(path) &&
            std::none_of(m_pipeline.stages.begin(), before, mayMakeFiles)) {
            add(line.finding(Code::MissingFile, {path}));
        }
    }

    static bool writesIn(const QString& code)
    {
        static const QRegularExpression writes(
            uR"re(out(put)?_?(dir|path|file|folder)|--out|\bout\w*\s*=|save|\.to_(csv|json|parquet)|dump|\.write|ckpt|checkpoint)re"
            uR"re(|local.dir|makedirs|mkdir|\bopen\(.*,\s*(mode\s*=\s*)?["'][wa]|>\s*\z|\b(copy\w*|move)\([^,]+,)re"_s,
            kAnyCase);
        return code.contains(writes) && !readsIn(code);
    }

    static bool readsIn(const QString& code)
    {
        static const QRegularExpression reads(
            uR"(from_pretrained|\bload|read_|cache_dir|listdir|\.mount\(|(^|!)(ls|cat|du) )"_s);
        return code.contains(reads);
    }

    // The lines that give a name which is later written to, itself or through a few others.
    void findWrittenNames()
    {
        constexpr int kMaxSteps = 3;
        static const QRegularExpression assignment(
            uR"(^\s*(\w+)\s*=\s*(str\(|Path\(|os\.path\.join\(|[^(]*$))"_s);
        static const QRegularExpression use(uR"([(=,{]\s*(\w+))"_s);
        QHash<QString, int> stepsToWrite;
        for (qsizetype index = m_source.lines.size() - 1; index >= 0; --index) {
            const SourceLine* line = &m_source.lines.at(index);
            const int steps =
                stepsToWrite.value(assignment.match(line->bare).captured(1), kMaxSteps + 1);
            if (steps <= kMaxSteps) {
                m_writtenByName << line;
            }
            const int through = writesIn(line->code) ? 1 : steps + 1;
            if (through > kMaxSteps) {
                continue;
            }
            for (const auto& match : use.globalMatch(line->code)) {
                const QString name = match.captured(1);
                stepsToWrite[name] = std::min(through, stepsToWrite.value(name, through));
            }
        }
    }

    [[nodiscard]] bool isWrittenTo(const SourceLine& line, const QString& text) const
    {
        static const QRegularExpression copies(uR"(\b(cp|mv|rsync) )"_s);
        static const QRegularExpression copiedAway(uR"re(\b(copy\w*|move)\(\s*["']\z)re"_s);
        const QString before = line.code.left(line.code.indexOf(text));
        if (!line.isShell) {
            return !before.contains(copiedAway) &&
                   (writesIn(line.code) || m_writtenByName.contains(&line));
        }
        if (line.bare.contains(copies)) {
            return text == line.strings.constLast();
        }
        return writesIn(text.startsWith(u'-') ? text.section(u'=', 0, 0)
                                              : before.trimmed().section(u' ', -1));
    }

    void checkWrites(const SourceLine& line)
    {
        static const QRegularExpression savesHere(
            uR"re((?:output_dir\s*=\s*|\.save\w*\((?:\w+,\s*)?)["'](?!/)([^"']+))re"_s);
        if (!isOnColab() || m_stage.perVm) {
            return;
        }
        const QString relative = savesHere.match(line.code).captured(1);
        for (const QString& text : line.strings) {
            QString path = QDir::cleanPath(text.startsWith(u'-') ? text.section(u'=', 1) : text);
            path = !text.isEmpty() && text == relative ? m_folders.pathAt(text, line) : path;
            const auto holds = [&](const QString& folder) { return covers(folder, path); };
            if (!path.startsWith(u"/content/") || m_links.holds(path)) {
                continue;
            }
            const bool isOnDrive =
                holds(u"/content/drive"_s) || holds(m_mountPoint.value_or(u"/content/drive"_s));
            if (!isOnDrive && isWrittenTo(line, text)) {
                add(line.finding(Code::EphemeralPath, {path}));
            }
        }
    }

    void checkResuming()
    {
        const auto training = trainingIn(m_source, m_stage);
        const bool resumes = m_stage.autoResume || !m_stage.resumeArgs.isEmpty();
        if (training && !training->resumesItself && !resumes && !m_project.isRehearsal &&
            m_pipeline.target != TargetKind::Local) {
            add(training->place.finding(Code::NoResume, {m_stage.id}));
        }
    }

    const Project& m_project;
    const Pipeline& m_pipeline;
    const Stage& m_stage;
    SourceText m_source;
    std::optional<QString> m_mountPoint;
    WorkingFolders m_folders;
    PathSet m_links;
    QSet<const SourceLine*> m_writtenByName;
    bool m_asksForBf16 = false;
    QList<Message>& m_findings;
};

// A stage's marker lists its files in the root, and its declared outputs wherever they are.
void findWritesOutsideRoot(const Project& project, QList<Message>& findings)
{
    const QList<Stage>& stages = project.pipeline.stages;
    const QList<DrivePath> paths = drivePathsOf(project, &findings);
    const QString home = driveHomeOf(paths);
    const QString root = project.root.mid(kMyDrive.size() + 1);
    QStringList kept;
    for (const Stage& stage : stages) {
        kept += stage.enabled && !stage.perVm ? QStringList{stage.id} : QStringList();
    }
    const QList<DrivePath> written = writtenAmong(paths);
    QHash<QString, PathSet> recorded;
    for (const Stage& stage : stages) {
        recorded[stage.id] = PathSet(stage.outputs + QStringList{project.root});
    }
    PathSet named;
    for (const DrivePath& it : written) {
        if (recorded[it.stage].meets(it.path) || named.holds(it.path)) {
            continue;
        }
        const QString atHome = kMyDrive.toString() + u'/' + home;
        const bool isAtHome = !home.isEmpty() && covers(atHome, it.path);
        named.add(isAtHome ? atHome : it.path);
        findings << (isAtHome
                         ? it.place.finding(Code::HomeOutsideRoot, {home, root, kept.join(u", ")})
                         : it.place.finding(Code::WritesOutsideRoot, {it.path, root, it.stage}));
    }
}

// Stages that share a module find the same in it.
QList<Message> withoutRepeats(const QList<Message>& findings)
{
    QList<Message> kept;
    QSet<QStringList> seen;
    for (const Message& it : findings) {
        const QStringList key =
            it.args + QStringList{nameOf(it.code), it.file, QString::number(it.cell),
                                  QString::number(it.line)};
        if (!seen.contains(key)) {
            seen << key;
            kept << it;
        }
    }
    return kept;
}

} // namespace

QList<Message> findingsOf(const Project& project)
{
    QList<Message> findings = secretFindingsOf(project);
    if (project.pipeline.target == TargetKind::Colab && !project.isRehearsal &&
        !project.root.isEmpty()) {
        findWritesOutsideRoot(project, findings);
    }
    for (const Stage& stage : project.pipeline.stages) {
        if (stage.enabled) {
            StageReview(project, stage, findings).run();
        }
    }
    return withoutRepeats(findings);
}

} // namespace tasuki
