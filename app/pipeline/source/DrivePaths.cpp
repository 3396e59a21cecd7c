#include "pipeline/source/DrivePaths.h"

#include "pipeline/Paths.h"
#include "pipeline/source/Traits.h"

#include <QDir>

namespace tasuki {
namespace {

// Follows each Drive path through the names that it is given, to the lines that use it.
class DriveScanner {
public:
    DriveScanner(const SourceText& source, const Stage& stage) : m_source(source), m_stage(stage) {}

    QList<DrivePath> run()
    {
        for (const SourceLine& line : m_source.lines) {
            for (const QString& text : line.strings) {
                if (const QString path = literalPath(text, line); !path.isEmpty()) {
                    follow(path, line, {});
                }
            }
        }
        return m_found;
    }

private:
    static QString onMyDrive(const QString& text)
    {
        static const QRegularExpression drive(
            uR"(\A(?:[\w\-]+=)?(?:/content/[^/]+|(?:\./)?g?drive)/My(?:\\? )?Drive(/.*|\z))"_s);
        const auto match = drive.match(text);
        return match.hasMatch() ? kMyDrive.toString() + match.captured(1) : QString();
    }

    // Up to the first part that only running the script would settle.
    static QString settled(const QString& path)
    {
        static const QRegularExpression open(uR"(/[^/]*[{$%*?\\].*)"_s);
        return QDir::cleanPath(QString(path).remove(open));
    }

    // No match unless the line gives a name to a path and does nothing else.
    static QRegularExpressionMatch assignmentIn(const SourceLine& line)
    {
        static const QRegularExpression python(
            uR"(^\s*(?:self\.)?(\w+)\s*(?::\s*\w+\s*)?=\s*((?:(?:str|(?:pathlib\.)?Path|os\.path\.join)\(|[^(])*[^(,\s])\s*$)"_s);
        static const QRegularExpression shell(
            uR"(^\s*(?:export\s+|readonly\s+)?(\w+)=(\S+)\s*$)"_s);
        return (line.isShell ? shell : python).match(line.code);
    }

    [[nodiscard]] QString literalPath(const QString& text, const SourceLine& line) const
    {
        const QString path = onMyDrive(text);
        if (path.isEmpty()) {
            return {};
        }
        const QString whole = onMyDrive(valueOf(assignmentIn(line).captured(2), m_source, m_stage));
        const QRegularExpression continued(QRegularExpression::escape(text) + uR"(["']\s*\+)"_s);
        return settled(
            !whole.isEmpty() ? whole : path + (line.code.contains(continued) ? u"*"_s : QString()));
    }

    // What `line` makes of `name`, which holds `path`.
    [[nodiscard]] QString pathFrom(const QString& name, const QString& path,
                                   const SourceLine& line) const
    {
        const QString whole = onMyDrive(valueOf(assignmentIn(line).captured(2), m_source, m_stage));
        const QRegularExpression extended(
            uR"re(\b%1(?:\}?"?(/[^\s"']*)|\)?\s*(?:\+\s*f?["'](/[^"']*)|/\s*f?["']([^"']*)))|join\(%1,\s*f?["']([^"']*))re"_s
                .arg(name));
        const auto match = extended.match(line.code);
        const QString rest = match.captured(match.lastCapturedIndex());
        return settled(!whole.isEmpty() ? whole : path + u'/' + rest);
    }

    void follow(const QString& path, const SourceLine& line, QStringList names)
    {
        const QString name = assignmentIn(line).captured(1);
        if (name.isEmpty() || names.contains(name)) {
            m_found << useOf(path, line);
            return;
        }
        if (m_followed.contains({name, path})) {
            return;
        }
        m_followed << std::pair(name, path);
        names << name;
        const qsizetype index = m_found.size();
        m_found << DrivePath{path, line, m_stage.id};
        const QRegularExpression use(uR"((?<![/"'\-\w])%1\b(?!\s*=[^=]))"_s.arg(name));
        for (const SourceLine& other : m_source.lines) {
            if (&other != &line && other.code.contains(name) && other.code.contains(use)) {
                const QString built = pathFrom(name, path, other);
                m_found[index].isBase = m_found[index].isBase || built != path;
                follow(built, other, names);
            }
        }
        // What is done under a name counts for the line that gave it.
        for (const DrivePath& later : m_found.mid(index + 1)) {
            m_found[index].isRead = m_found[index].isRead || later.isRead;
            m_found[index].mayBeWritten = m_found[index].mayBeWritten || later.mayBeWritten;
        }
    }

    [[nodiscard]] DrivePath useOf(const QString& path, const SourceLine& line) const
    {
        static const QRegularExpression reads(
            uR"re(from_pretrained|\bload|read_|listdir|glob\(|imread|ImageFolder|data_files|\bopen\((?!.*,\s*(mode\s*=\s*)?["'][wax]))re"
            uR"re(|(^|!)\s*(ls|cat|head|du|unzip|pip3? install) )re"_s);
        static const QRegularExpression writes(
            uR"(\.save|\.write|\.to_\w+\(|dump|cache_dir| -d |>)"_s);
        static const QRegularExpression idle(
            uR"(^\s*(print\(|echo [^>]*$|assert |from \S+ import |(el)?if (not )?(os\.path\.|\[))|sys\.path)"_s);
        static const QRegularExpression copiesToVm(
            uR"re((\b(cp|rsync|unzip|tar) .* |\bcopy\w*\(.*,\s*)["']?(\.|/(?![^"']*/My ?Drive)[^\s"']*)["']?\)?\s*$)re"_s);
        static const QRegularExpression removes(uR"(rmtree\(|\brm +-\w*[rR])"_s);
        const bool isIdle = line.code.contains(idle);
        const bool isRead = (line.code.contains(reads) && !line.code.contains(writes)) ||
                            line.code.contains(copiesToVm);
        return {.path = path,
                .place = line,
                .stage = m_stage.id,
                .isRead = isRead || isIdle,
                .mayBeWritten = !isRead && !isIdle,
                .isRemoved = line.code.contains(removes)};
    }

    const SourceText& m_source;
    const Stage& m_stage;
    QList<DrivePath> m_found;
    QSet<std::pair<QString, QString>> m_followed;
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

QList<DrivePath> drivePathsOf(const Project& project)
{
    QList<DrivePath> paths;
    for (const Stage& stage : project.pipeline.stages) {
        if (stage.enabled && !stage.perVm) {
            const SourceText source = SourceText::ofStage(project, stage);
            paths += DriveScanner(source, stage).run();
        }
    }
    paths.removeIf([](const DrivePath& it) { return !covers(kMyDrive.toString(), it.path); });
    return paths;
}

QList<DrivePath> writtenAmong(const QList<DrivePath>& paths)
{
    // A shared module names paths that some stages never use.
    QSet<QString> read;
    for (const DrivePath& named : paths) {
        read += named.isRead ? QSet{named.path} : QSet<QString>();
    }
    QList<DrivePath> written = paths;
    written.removeIf(
        [&](const DrivePath& it) { return !it.mayBeWritten && read.contains(it.path); });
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
        return it.isRemoved && covers(it.path, kMyDrive.toString() + u'/' + home);
    };
    return std::ranges::any_of(paths, removesHome) || !relativePath(home) ? QString() : home;
}

} // namespace tasuki
