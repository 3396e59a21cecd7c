#include "handoff/Verify.h"

#include "base/Background.h"
#include "base/Files.h"
#include "base/Json.h"
#include "base/Masking.h"
#include "base/Text.h"
#include "handoff/Unpack.h"
#include "host/HostProbe.h"
#include "pipeline/HandoffRecord.h"
#include "pipeline/Project.h"
#include "pipeline/bundle/Credentials.h"
#include "pipeline/import/Notebook.h"
#include "pipeline/import/Tokens.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QUrl>

namespace tasuki {
namespace {

// A shorter value would match by chance.
constexpr qsizetype kShortestSecret = 8;

struct Extraction {
    VerifyResult verdict;
    QJsonObject scripts;
};

// Looks through files for tokens, and for the values of the sender's secrets.
class SecretSearch {
public:
    SecretSearch(const Secrets::Values& secrets, QList<Message>& warnings)
    {
        for (const auto& [name, value] : secrets.asKeyValueRange()) {
            if (value.trimmed().size() < kShortestSecret) {
                warnings << Message{Code::SecretNotSought, {name}};
                continue;
            }
            const QString withLf = QString(value).remove(u'\r');
            for (const QString& spelling :
                 spellingsOf(value) + spellingsOf(withLf) +
                     spellingsOf(QString(withLf).replace(u'\n', u"\r\n"_s))) {
                m_names[spelling.toUtf8()] = name;
                m_longest = std::max(m_longest, spelling.toUtf8().size());
            }
        }
    }

    [[nodiscard]] std::optional<Message> in(const QString& folder, const QString& path) const
    {
        Message found{Code::SecretInPackage, {}, path};
        const auto find = [&](const QByteArray& bytes) {
            std::optional<qsizetype> at = findToken(bytes);
            for (auto it = m_names.begin(); !at && it != m_names.end(); ++it) {
                if (const qsizetype place = bytes.indexOf(it.key()); place >= 0) {
                    at = place;
                    found = {Code::SecretValueInPackage, {it.value()}, path};
                }
            }
            return at;
        };
        const auto line = findInFile(folder + u'/' + path, find, m_longest);
        if (!line) {
            return line.error();
        }
        found.line = *line;
        return *line > 0 ? std::optional(found) : std::nullopt;
    }

private:
    // By each spelling of its value.
    QMap<QByteArray, QString> m_names;
    qsizetype m_longest = 0;
};

void collectScript(const QString& folder, const QString& path, const HandoffRecord& record,
                   QJsonObject& scripts)
{
    if (path.endsWith(u".py", Qt::CaseInsensitive) || path.endsWith(u".sh", Qt::CaseInsensitive)) {
        scripts[path] = QString::fromLatin1(readFile(folder + u'/' + path).value_or("").toBase64());
    } else if (path == record.added[u"notebook"_s]) {
        QString code;
        for (const Cell& cell : readFile(folder + u'/' + path)
                                    .and_then(readNotebook)
                                    .value_or(QList<Cell>{{u"code"_s, u"("_s}})) {
            code += cell.isCode() ? cell.source + u'\n' : QString();
        }
        scripts[path] = QString::fromLatin1(code.toUtf8().toBase64());
    }
}

Extraction extractAndCheck(const QString& path, const Secrets::Values& secrets)
{
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return {{Message{Code::CannotWrite, {QDir::tempPath(), folder.errorString()}}}};
    }
    const auto zip = unpackZip(path, folder.path());
    const auto record =
        zip.and_then([](const UnpackedZip& it) { return HandoffRecord::readFrom(it.folder); });
    if (!record &&
        (record.error().code == Code::UnreadableFile || record.error().code == Code::NewerFormat)) {
        return {{record.error()}};
    }
    if (!record || !*record) {
        return {
            {{}, {record ? Message{Code::NotAHandoff, {HandoffRecord::path()}} : record.error()}}};
    }
    Extraction result;
    QList<Message>& problems = result.verdict.problems;
    problems = checkChecksums(folder.path());
    for (const QString& role : {u"readme_ja"_s, u"readme_en"_s}) {
        problems += checkReadme(folder.path(), (*record)->added.value(role));
    }
    const QStringList files = filesUnder(folder.path());
    for (const QString& file : credentialsAmong(folder.path(), files)) {
        problems << Message{Code::CredentialInPackage, {file}};
    }
    const SecretSearch search(secrets, result.verdict.warnings);
    for (const QString& file : files) {
        if (const auto secret = search.in(folder.path(), file)) {
            problems << *secret;
        }
        collectScript(folder.path(), file, **record, result.scripts);
    }
    problems += loadProject({folder.path(), TargetKind::Colab, u"root"_s}, {}).errors;
    problems += checkCarried(*zip, [&](const QString& top, const QString& file) {
        return credentialsAmong(top, {file}).isEmpty() ? search.in(top, file)
                                                       : Message{Code::CredentialInPackage, {file}};
    });
    return result;
}

void compileScripts(ProcessSlot* slot, const Extraction& extraction, const Verified& done)
{
    const Command command{
        .argv = {u"python3"_s, u"-I"_s, FileArgument{u"syntax.py"_s}, FileArgument{u"scripts"_s}},
        .files = {{u"syntax.py"_s, readResource(u":/host/syntax.py"_s)},
                  {u"scripts"_s, compact(extraction.scripts)}},
        .timeout = std::chrono::minutes(10)};
    slot->start(command, [slot, before = extraction.verdict, done](const ProcessResult& result) {
        VerifyResult verdict = before;
        const QJsonObject answer = parseObject(result.output);
        if (answer.isEmpty()) {
            verdict.obstacle = hostProblem(result);
        }
        for (const QJsonValue fault : answer[u"faults"].toArray()) {
            verdict.problems << Message{Code::DoesNotCompile,
                                        {fault[u"why"].toString()},
                                        fault[u"file"].toString(),
                                        fault[u"line"].toInt()};
        }
        slot->deleteLater();
        done(verdict);
    });
}

} // namespace

void verifyPackage(const QString& path, const Secrets::Values& secrets, const Host& host,
                   QObject* asker, const Verified& done)
{
    inBackground(
        asker, [=] { return extractAndCheck(path, secrets); },
        [=](const Extraction& extraction) {
            if (extraction.scripts.isEmpty()) {
                done(extraction.verdict);
                return;
            }
            auto* slot = new ProcessSlot(host);
            slot->setParent(asker);
            compileScripts(slot, extraction, done);
        });
}

QList<Message> checkReadme(const QString& folder, const QString& path)
{
    static const QRegularExpression fenceMark(uR"(^ {0,3}(`{3,})([^`]*)$)"_s);
    static const QRegularExpression link(uR"((?<!\\)\]\(([^)]++)(*SKIP)\))"_s);
    static const QRegularExpression command(uR"(^python (\S+))"_s);
    const QStringList lines =
        decodeText(readFile(folder + u'/' + path).value_or("")).value_or(QString()).split(u'\n');
    QList<Message> problems;
    QRegularExpressionMatch fence;
    int openedAt = 0;
    for (int number = 1; number <= lines.size(); ++number) {
        const auto mark = fenceMark.match(lines[number - 1]);
        if (mark.hasMatch() && openedAt == 0) {
            fence = mark;
            openedAt = number;
        } else if (mark.capturedLength(1) >= fence.capturedLength(1) &&
                   mark.captured(2).trimmed().isEmpty()) {
            openedAt = 0;
        }
        if (openedAt != 0 && fence.captured(2) != u"sh") {
            continue;
        }
        for (const auto& match : (openedAt == 0 ? link : command).globalMatch(lines[number - 1])) {
            const QString named = QUrl::fromPercentEncoding(match.captured(1).toUtf8());
            if (!QFileInfo(folder + u'/' + named).isFile()) {
                problems << Message{Code::NamedFileMissing, {named}, path, number};
            }
        }
    }
    if (openedAt != 0) {
        problems << Message{Code::FenceOpen, {}, path, openedAt};
    }
    return problems;
}

} // namespace tasuki
