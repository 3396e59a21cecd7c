#include "pipeline/import/DrivePaths.h"

#include "pipeline/Paths.h"
#include "pipeline/import/Evaluator.h"

#include <QDir>
#include <QScopedValueRollback>

namespace tasuki {
namespace {

// Of names built one from another. A generated script must not exhaust the stack.
constexpr int kMaxNames = 12;
// Of a name's uses, each of which counts again for every path that the name is given.
constexpr int kMaxUses = 50'000;

// As MyDrive is spelt under any mount point.
const QRegularExpression& myDrive()
{
    static const QRegularExpression spelt(
        uR"re((?:/content/[^/\s"']+|(?<![\w/])(?:\./)?g?drive)/My(?:\\? )?Drive\b)re"_s);
    return spelt;
}

// Empty unless the line gives a name to a path and does nothing else.
QString nameGivenBy(const SourceLine& line)
{
    static const QRegularExpression shell(
        uR"re(^\s*(?:export\s+|readonly\s+)?(\w+)=(?:"[^"]*"|\\ |\S)+\s*$)re"_s);
    if (line.isShell) {
        return shell.match(line.code).captured(1);
    }
    return line.value.startsWith(u'{') ? QString() : line.assigned;
}

// Takes from `after` the rest of a path that began at the end of `before`.
QString takeRestOfPath(const QString& before, QString& after)
{
    static const QRegularExpression isQuoted(uR"re(["'](\$?\{|\$)?\z)re"_s);
    static const QRegularExpression takesTheLine(uR"(\A\s*(%cd|[\w\-]+:)\s+\z)"_s);
    static const QRegularExpression inQuotes(uR"re(\A\}?(/[^"']*)?)re"_s);
    static const QRegularExpression inWord(uR"re(\A\}?(/(?:\\ |\{[^}]*\}|[^\s"';|&<>()}])*)?)re"_s);
    static const QRegularExpression joined(
        uR"re(\A["']?\)?\s*([/+,])\s*(?:f?["']([^"']*)|\w))re"_s);
    static const QRegularExpression joins(uR"re((join|Path)\(\s*f?["']?\z)re"_s);
    const bool mayHoldSpaces = before.contains(isQuoted) || before.contains(takesTheLine);
    auto match = (mayHoldSpaces ? inQuotes : inWord).match(after);
    QString rest = match.captured(1).trimmed().replace(u"\\ "_s, u" "_s);
    while ((match = joined.match(after = after.mid(match.capturedEnd()))).hasMatch() &&
           (match.captured(1) != u"," || before.contains(joins))) {
        rest += match.captured(1) == u"+" ? QString() : u"/"_s;
        rest += match.hasCaptured(2) ? match.captured(2) : u"{}"_s;
    }
    return rest;
}

// Follows each Drive path through the names that it is given, to the lines that use it.
class DriveScanner {
public:
    DriveScanner(const SourceText& source, const Stage& stage)
        : m_source(source), m_stage(stage), m_evaluator(source, stage)
    {
    }

    [[nodiscard]] bool gaveUp() const { return m_usesLeft < 0; }

    QList<DrivePath> run()
    {
        for (const SourceLine& line : m_source.lines) {
            for (const auto& match : myDrive().globalMatch(line.code)) {
                follow(kMyDrive.toString(), line, match);
            }
        }
        return m_found;
    }

private:
    // `mention` is where `line` names `base`. Returns the index of what was found there.
    qsizetype follow(const QString& base, const SourceLine& line,
                     const QRegularExpressionMatch& mention)
    {
        const QString before = line.code.first(mention.capturedStart());
        QString after = line.code.mid(mention.capturedEnd());
        const QString path = settled(base + takeRestOfPath(before, after), line.value);
        const QString name = nameGivenBy(line);
        const qsizetype index = m_found.size();
        m_found << DrivePath{QDir::cleanPath(path), line, m_stage.id};
        PathUse use = name.isEmpty() ? useBetween(before, after) : PathUse::Unknown;
        if (!name.isEmpty() && m_depth < kMaxNames && !m_followed.contains(&line)) {
            const QScopedValueRollback deeper(m_depth, m_depth + 1);
            m_followed << &line;
            use = followName(name, path, index, line);
        }
        m_found[index].use = use;
        return index;
    }

    // What is done under a name counts for the line that gave it; failing that, the name does.
    PathUse followName(const QString& name, const QString& path, qsizetype index,
                       const SourceLine& given)
    {
        const QRegularExpression word(uR"((?<![/"'\-\w])%1\b(?!\s*=[^=]))"_s.arg(name));
        PathUse use = PathUse::Unknown;
        bool isGiven = false;
        if (m_linesByWord.isEmpty()) {
            indexWords();
        }
        const QList<const SourceLine*> mentions = m_linesByWord.value(name);
        for (const SourceLine* mention : mentions) {
            const SourceLine& line = *mention;
            if (--m_usesLeft < 0) {
                break;
            }
            for (const auto& match : word.globalMatch(line.code)) {
                if ((isGiven || line.file != given.file) && --m_usesLeft >= 0) {
                    const qsizetype at = follow(path, line, match);
                    const DrivePath found = m_found[at];
                    m_found[index].isBase =
                        m_found[index].isBase || found.path != m_found[index].path;
                    use = std::max(use, std::min(found.use, PathUse::Written));
                }
            }
            if (line.file == given.file && nameGivenBy(line) == name) {
                isGiven = &line == &given;
            }
        }
        return use == PathUse::Unknown ? useNamed(name) : use;
    }

    void indexWords()
    {
        static const QRegularExpression word(uR"(\w+)"_s);
        for (const SourceLine& line : m_source.lines) {
            for (const auto& match : word.globalMatch(line.code)) {
                QList<const SourceLine*>& lines = m_linesByWord[match.captured()];
                if (!lines.endsWith(&line)) {
                    lines << &line;
                }
            }
        }
    }

    // Up to the first part that only running the script would settle.
    QString settled(QString path, const QString& expression)
    {
        static const QRegularExpression open(uR"(/[^/]*[{$%*?\\].*)"_s);
        const QString value = path.contains(u'{') ? m_evaluator.valueOf(expression) : QString();
        if (const auto match = myDrive().match(value); match.hasMatch()) {
            path = kMyDrive.toString() + value.mid(match.capturedEnd());
        }
        return path.remove(open);
    }

    const SourceText& m_source;
    const Stage& m_stage;
    Evaluator m_evaluator;
    QHash<QString, QList<const SourceLine*>> m_linesByWord;
    QList<DrivePath> m_found;
    QSet<const SourceLine*> m_followed;
    int m_depth = 0;
    int m_usesLeft = kMaxUses;
};

// Relative to MyDrive; empty for MyDrive itself, and for where Colab keeps everyone's notebooks.
QString folderOf(const DrivePath& named)
{
    static const QRegularExpression file(uR"(/[^/]*\.[A-Za-z]\w{0,11}\z)"_s);
    const QString folder = QString(named.path).remove(file).mid(kMyDrive.size() + 1);
    return folder == u"Colab Notebooks" ? QString() : folder;
}

QString commonFolder(const QString& one, const QString& other)
{
    QString folder = one;
    while (!folder.isEmpty() && !covers(folder, other)) {
        folder = folder.section(u'/', 0, -2);
    }
    return folderOf({kMyDrive.toString() + u'/' + folder});
}

} // namespace

QList<DrivePath> drivePathsOf(const Project& project, const Stage& stage, QList<Message>* findings)
{
    const SourceText source = SourceText::ofStage(project, stage);
    DriveScanner scanner(source, stage);
    QList<DrivePath> paths = scanner.run();
    if (scanner.gaveUp() && findings != nullptr) {
        *findings << Message{Code::DrivePathsNotFollowed, {stage.id}, stage.script};
    }
    paths.removeIf([](const DrivePath& it) { return !covers(kMyDrive.toString(), it.path); });
    return paths;
}

QList<DrivePath> drivePathsOf(const Project& project, QList<Message>* findings)
{
    QList<DrivePath> paths;
    for (const Stage& stage : project.pipeline.stages) {
        if (stage.enabled && !stage.perVm) {
            paths += drivePathsOf(project, stage, findings);
        }
    }
    return paths;
}

QList<DrivePath> writtenAmong(const QList<DrivePath>& paths)
{
    // A name that is read through is also printed, and a shared module's go unused in some stages.
    QSet<QString> read;
    bool hasWrites = false;
    for (const DrivePath& named : paths) {
        read += named.use == PathUse::Read ? QSet{named.path} : QSet<QString>();
        hasWrites = hasWrites || named.use >= PathUse::Written;
    }
    QList<DrivePath> written = paths;
    written.removeIf([&](const DrivePath& it) {
        const bool mayBeHome = (it.isBase || !hasWrites) && !read.contains(it.path) &&
                               useNamed(it.path) != PathUse::Read;
        return it.use == PathUse::Read || (it.use == PathUse::Unknown && !mayBeHome);
    });
    return written;
}

QString driveHomeOf(const QList<DrivePath>& paths)
{
    QList<DrivePath> written = writtenAmong(paths);
    written.removeIf([](const DrivePath& it) { return folderOf(it).isEmpty(); });
    QString home = written.isEmpty() ? QString() : folderOf(written.first());
    for (const DrivePath& named : std::as_const(written)) {
        home = commonFolder(home, folderOf(named));
    }
    // Unless the scripts name it as their home, the folder that also holds their data is.
    const auto isHome = [&](const DrivePath& it) { return it.isBase && folderOf(it) == home; };
    for (const DrivePath& named : std::ranges::any_of(paths, isHome) ? QList<DrivePath>() : paths) {
        const QString wider = commonFolder(home, folderOf(named));
        home = wider.isEmpty() ? home : wider;
    }
    // The markers would go with it.
    const auto removesHome = [&](const DrivePath& it) {
        return it.use == PathUse::Removed && covers(it.path, kMyDrive.toString() + u'/' + home);
    };
    return std::ranges::any_of(paths, removesHome) || !relativePath(home) ? QString() : home;
}

} // namespace tasuki
