#pragma once

#include "pipeline/import/SourceText.h"

#include <QSet>

namespace tasuki {

// Finds the sent files that a source imports or names, while it grows by them.
class NamedFiles {
public:
    // `project` and `source` must outlive it.
    NamedFiles(const Project& project, const SourceText& source, const QString& script);

    // Those that the source has come to name since the last call.
    QStringList takeNew();

private:
    void readCall(const PythonCall& call);
    void readWords(const SourceLine& line);
    void addModule(const QString& module, const QString& importer);
    void addPath(const QString& path);

    const Project& m_project;
    const SourceText& m_source;
    // Where modules are looked for, besides the importer's folder.
    QStringList m_searched;
    QSet<QString> m_seen;
    QStringList m_new;
    // How many of each have been read.
    qsizetype m_calls = 0;
    qsizetype m_imports = 0;
    qsizetype m_lines = 0;
};

} // namespace tasuki
