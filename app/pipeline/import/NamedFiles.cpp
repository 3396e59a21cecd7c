#include "pipeline/import/NamedFiles.h"

#include "pipeline/Paths.h"

#include <QFileInfo>

namespace tasuki {

// `pip install -e .` and PYTHONPATH put src/ on the path without a word in the script.
NamedFiles::NamedFiles(const Project& project, const SourceText& source, const QString& script)
    : m_project(project), m_source(source), m_searched{u"."_s, u"src"_s}, m_seen{script}
{
}

QStringList NamedFiles::takeNew()
{
    for (; m_calls < m_source.calls.size(); ++m_calls) {
        readCall(m_source.calls[m_calls]);
    }
    for (; m_imports < m_source.imports.size(); ++m_imports) {
        const PythonImport& it = m_source.imports[m_imports];
        const QString& importer = m_source.lines[it.line].file;
        addModule(it.module, importer);
        for (const QString& name : it.names) {
            addModule(it.module + (it.module.endsWith(u'.') ? name : u'.' + name), importer);
        }
    }
    for (; m_lines < m_source.lines.size(); ++m_lines) {
        readWords(m_source.lines[m_lines]);
    }
    return std::exchange(m_new, {});
}

void NamedFiles::readCall(const PythonCall& call)
{
    constexpr qsizetype kMostSearched = 16;
    const QString& file = m_source.lineOf(call.node).file;
    if (call.method == u"import_module") {
        addModule(call.node.argument(u"name", 0).literal(), file);
    } else if ((call.name == u"sys.path.insert" || call.name == u"sys.path.append") &&
               m_searched.size() < kMostSearched && call.node.text().size() <= kMaxCodeLine) {
        // What comes before the strings is mostly the top folder, found from __file__.
        QStringList parts;
        for (const PythonNode& string : call.node.all("string_content")) {
            parts += string.text().toString().split(u'/', Qt::SkipEmptyParts);
        }
        parts.removeAll(u".."_s);
        if (!parts.isEmpty()) {
            m_searched << parts.join(u'/') << parts.last()
                       << QFileInfo(file).path() + u'/' + parts.join(u'/');
            m_searched.removeDuplicates();
        }
    }
}

void NamedFiles::readWords(const SourceLine& line)
{
    static const QRegularExpression readable(
        uR"(\.(py|sh|ya?ml|json|toml)\z|requirements.*\.txt\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    for (const QString& word : line.strings.filter(readable)) {
        for (const QString& name : {word, word.section(u'=', 1)}) {
            addPath(u"./"_s + name);
            addPath(QFileInfo(line.file).path() + u'/' + name);
        }
    }
    if (const qsizetype flag = line.strings.indexOf(u"-m"); flag >= 0) {
        addModule(line.strings.value(flag + 1) + u".__main__"_s, line.file);
    }
}

// Importing a module runs each package above it.
void NamedFiles::addModule(const QString& module, const QString& importer)
{
    constexpr qsizetype kDeepest = 12;
    const bool isRelative = module.startsWith(u'.');
    QStringList folders = isRelative ? QStringList() : m_searched;
    folders << QFileInfo(importer).path();
    for (QString dots = u".."_s; module.startsWith(dots) && dots.size() < kDeepest; dots += u'.') {
        folders.last() = QFileInfo(folders.last()).path();
    }
    const QStringList parts = module.split(u'.', Qt::SkipEmptyParts).mid(0, kDeepest);
    for (QString& path : folders) {
        for (const QString& part : parts) {
            path += u'/' + part;
            addPath(path + u".py"_s);
            addPath(path + u"/__init__.py"_s);
        }
    }
}

void NamedFiles::addPath(const QString& path)
{
    const QString sent = relativePath(path).value_or(QString());
    if (m_project.files.byPath.contains(sent) && !m_seen.contains(sent)) {
        m_seen << sent;
        m_new << sent;
    }
}

} // namespace tasuki
