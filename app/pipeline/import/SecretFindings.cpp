#include "pipeline/import/SecretFindings.h"

#include "pipeline/bundle/Credentials.h"
#include "pipeline/import/Notebook.h"
#include "pipeline/import/SourceText.h"
#include "pipeline/import/Tokens.h"

namespace tasuki {
namespace {

// `first` is where the bytes hold a token. It stands in when the text could not be read whole.
QList<Message> tokensIn(const SourceText& text, const QString& file, int first)
{
    QList<Message> findings;
    for (const SourceLine& line : text.lines) {
        if (findToken(line.code.toUtf8())) {
            findings << line.finding(Code::SecretInSource);
        }
    }
    if (findings.isEmpty() && !text.omissions.isEmpty()) {
        findings << Message{Code::SecretInSource, {}, file, first};
    }
    return findings;
}

QList<Message> tokensInFile(const Project& project, const QString& path)
{
    if (isNotebookPath(path)) { // Its outputs are not sent.
        return findToken(contentOf(project, path, kMaxNotebookBytes))
                   ? tokensIn(SourceText::ofFile(project, path), path, 0)
                   : QList<Message>();
    }
    const auto line = findInFile(project.folder + u'/' + path, findToken);
    if (!line) {
        return {line.error()};
    }
    return *line > 0 ? tokensIn(SourceText::ofFile(project, path), path, *line) : QList<Message>();
}

} // namespace

QList<Message> secretFindingsOf(const Project& project)
{
    static const QRegularExpression source(uR"(\.(py|sh|ipynb|ya?ml|json|toml|cfg|ini)\z)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    QList<Message> findings;
    for (const QString& path : project.files.byPath.keys().filter(source)) {
        findings += tokensInFile(project, path);
    }
    const QByteArray manifest = project.manifestText.toUtf8();
    if (const auto at = findToken(manifest)) {
        findings +=
            tokensIn(SourceText::ofShell(project.manifest, project.manifestText), project.manifest,
                     static_cast<int>(manifest.first(*at).count('\n')) + 1);
    }
    for (const QString& path : credentialsAmong(project.folder, project.files.byPath.keys())) {
        findings << Message{Code::CredentialSent, {path}};
    }
    for (const QString& path : project.handoff ? project.handoff->leftOut : QStringList()) {
        if (!project.files.byPath.contains(path)) {
            findings << Message{Code::CredentialWanted, {path}};
        }
    }
    return findings;
}

} // namespace tasuki
