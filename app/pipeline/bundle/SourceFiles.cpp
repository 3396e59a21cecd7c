#include "pipeline/bundle/SourceFiles.h"

#include "base/Files.h"
#include "pipeline/bundle/ScriptNormalizer.h"
#include "pipeline/import/Notebook.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace tasuki {

namespace {

// As in .gitignore: a pattern with no slash matches a name at any depth.
QString globToPattern(QString glob)
{
    const bool anywhere = !glob.contains(u'/');
    if (glob.endsWith(u"/**")) {
        glob.chop(3);
    }
    QString pattern = QRegularExpression::escape(glob);
    pattern.replace(uR"(\*\*\/)"_s, u"(?:.+/)?"_s).replace(uR"(\*\*)"_s, u".*"_s);
    pattern.replace(uR"(\*)"_s, u"[^/]*"_s).replace(uR"(\?)"_s, u"[^/]"_s);
    return anywhere ? u"(?:.+/)?"_s + pattern : pattern;
}

class FolderWalk {
public:
    FolderWalk(const QString& folder, QStringList exclude, QStringList skipped)
        : m_folder(folder), m_skipped(std::move(skipped))
    {
        exclude << u".git"_s << u".env"_s << u".env.*"_s << u".tasuki"_s << u"__pycache__"_s
                << u".ipynb_checkpoints"_s << u".venv"_s;
        for (QString& glob : exclude) {
            glob = globToPattern(glob);
        }
        m_excluded.setPattern(QRegularExpression::anchoredPattern(exclude.join(u'|')));
    }

    Expected<SourceFiles> collect()
    {
        // Listed first and read after, so that a folder past the limits is refused quickly.
        auto result = list(m_folder);
        for (auto it = m_files.byPath.begin(); result && it != m_files.byPath.end(); ++it) {
            result = digest(m_folder.filePath(it.key()), it.value());
        }
        return result.map([this] { return m_files; });
    }

private:
    Expected<void> list(const QDir& folder)
    {
        const auto filter = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
        for (const QFileInfo& entry : folder.entryInfoList(filter)) {
            const QString path = m_folder.relativeFilePath(entry.filePath());
            if (m_excluded.match(path).hasMatch() || m_skipped.contains(entry.filePath()) ||
                isEnvironment(entry)) {
                continue;
            }
            if (entry.isSymbolicLink() &&
                (!entry.isFile() || !isInside(entry.filePath(), m_folder.path()))) {
                m_files.warnings << Message{Code::LinkSkipped, {path}, path};
            } else if (auto added = entry.isDir() ? list(entry.filePath()) : add(path, entry);
                       !added) {
                return added;
            }
        }
        return {};
    }

    static bool isEnvironment(const QFileInfo& entry)
    {
        const QDir folder(entry.filePath());
        return entry.isDir() && (folder.exists(u"pyvenv.cfg"_s) || folder.exists(u"conda-meta"_s));
    }

    Expected<void> add(const QString& path, const QFileInfo& entry)
    {
        if (!entry.isFile()) {
            return {};
        }
        m_files.byPath[path] = {{}, entry.size(), entry.isExecutable(), entry.lastModified()};
        m_files.bytes += entry.size();
        if (m_files.byPath.size() > kMaxFiles) {
            return failure(Code::TooManyFiles, {QString::number(kMaxFiles)});
        }
        if (m_files.bytes > kMaxMebibytes * 1024 * 1024) {
            return failure(Code::FilesTooLarge, {QString::number(kMaxMebibytes)});
        }
        return {};
    }

    static Expected<void> digest(const QString& path, SourceFile& source)
    {
        QFile file(path);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        const QByteArray head = file.open(QIODevice::ReadOnly) ? file.peek(4) : QByteArray();
        if (file.isOpen() && source.size <= kMaxNotebookBytes && needsNormalizing(path, head)) {
            const QByteArray saved = file.readAll();
            source.normalized = normalize(path, saved);
            if (source.normalized && source.normalized != saved) {
                source.savedSha256 = sha256Of(saved);
            }
            file.reset();
        }
        source.executable = source.executable || isProgram(source.normalized.value_or(head));
        if (source.normalized) {
            hash.addData(*source.normalized);
            source.size = source.normalized->size();
        } else if (!file.isOpen() || !hash.addData(&file)) {
            return failure(Code::UnreadableFile, {path, file.errorString()});
        }
        source.sha256 = QString::fromLatin1(hash.result().toHex());
        return {};
    }

    QDir m_folder;
    QStringList m_skipped;
    QRegularExpression m_excluded;
    SourceFiles m_files;
};

} // namespace

Expected<SourceFiles> collectFiles(const QString& folder, const QStringList& exclude,
                                   const QStringList& skipped)
{
    return FolderWalk(folder, exclude, skipped).collect();
}

} // namespace tasuki
