#include "handoff/Verify.h"

#include "base/Background.h"
#include "base/Files.h"
#include "base/Json.h"
#include "base/Text.h"
#include "handoff/Unpack.h"
#include "host/HostProbe.h"
#include "pipeline/HandoffRecord.h"
#include "pipeline/Project.h"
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

std::optional<Message> findSecret(const QString& folder, const QString& path,
                                  const Secrets::Values& secrets)
{
    constexpr qint64 kStep = 4LL * 1024 * 1024;
    constexpr qint64 kOverlap = 4096;
    QFile file(folder + u'/' + path);
    qsizetype lines = 1;
    for (qint64 at = 0;
         (file.isOpen() || file.open(QIODevice::ReadOnly)) && at < file.size() && file.seek(at);
         at += kStep) {
        // Without NULs, UTF-16 from PowerShell reads as ASCII does.
        const QByteArray bytes = file.read(kStep + kOverlap).replace('\0', "");
        const auto lineOf = [&](qsizetype found) {
            return static_cast<int>(lines + bytes.first(found).count('\n'));
        };
        if (const auto found = findToken(bytes)) {
            return Message{Code::SecretInPackage, {}, path, lineOf(*found)};
        }
        for (const auto& [name, value] : secrets.asKeyValueRange()) {
            if (const qsizetype found =
                    value.size() < kShortestSecret ? -1 : bytes.indexOf(value.toUtf8());
                found >= 0) {
                return Message{Code::SecretValueInPackage, {name}, path, lineOf(found)};
            }
        }
        lines += bytes.left(kStep).count('\n');
    }
    return std::nullopt;
}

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
    const auto record = unpackZip(path, folder.path()).and_then([&] {
        return HandoffRecord::readFrom(folder.path());
    });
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
    for (const QString& file : filesUnder(folder.path())) {
        if (const auto secret = findSecret(folder.path(), file, secrets)) {
            problems << *secret;
        }
        collectScript(folder.path(), file, **record, result.scripts);
    }
    problems += loadProject({folder.path(), TargetKind::Colab, u"root"_s}, {}).errors;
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
    static const QRegularExpression link(uR"((?<!\\)\]\(([^)]+)\))"_s);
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
