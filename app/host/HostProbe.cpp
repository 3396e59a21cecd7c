#include "host/HostProbe.h"

#include "base/Files.h"
#include "base/Json.h"

#include <QStringDecoder>
#include <QVersionNumber>

namespace tasuki {

namespace {

// wsl.exe reports its own errors on standard output, and older versions in UTF-16 whatever
// WSL_UTF8 says.
QString wslText(const QByteArray& bytes)
{
    QStringDecoder decoder(bytes.contains('\0') ? QStringDecoder::Utf16LE : QStringDecoder::Utf8);
    return QString(decoder(bytes)).simplified();
}

Expected<HostFacts> readFacts(const Host& host, const ProcessResult& result)
{
    const QJsonObject answer = parseObject(result.output);
    if (answer.isEmpty()) {
        return tl::unexpected(hostProblem(host, result));
    }
    const QString python = answer[u"python"].toString();
    if (QVersionNumber::fromString(python) < QVersionNumber(3, 9)) {
        return failure(Code::NoPython, {u"Python "_s + python});
    }
    const auto path = [&](QStringView key) { return HostPath{answer[key].toString()}; };
    if (path(u"home").text.isEmpty()) {
        return failure(Code::WslFailed, {u"wslpath"_s});
    }
    return HostFacts{path(u"home"), path(u"state"), path(u"program"), path(u"path")};
}

} // namespace

Message hostProblem(const Host& host, const ProcessResult& result)
{
    const bool throughWsl = !host.wsl.isEmpty();
    if (result.kind == ProcessResult::Kind::FailedToStart) {
        return {throughWsl ? Code::NoWsl : Code::NoPython, {result.lastWords()}};
    }
    if (throughWsl && result.errors.isEmpty()) {
        return {Code::WslFailed, {wslText(result.output)}};
    }
    return {result.errors.contains("[Errno") ? Code::StorageError : Code::NoPython,
            {result.lastWords()}};
}

void probeHost(Lane& lane, const Host& host, const HostQuestion& question,
               const std::function<void(const Expected<HostFacts>&)>& done)
{
    const QJsonObject json{{u"wsl"_s, !host.wsl.isEmpty()},
                           {u"home"_s, question.home},
                           {u"program"_s, question.program},
                           {u"path"_s, question.path}};
    const Command command{
        .argv = {u"python3"_s, u"-I"_s, FileArgument{u"probe.py"_s},
                 QString::fromUtf8(compact(json))},
        .files = {{u"probe.py"_s, readResource(u":/host/probe.py"_s)}},
        .timeout = std::chrono::seconds(90),
    };
    lane.start(command,
               [host, done](const ProcessResult& result) { done(readFacts(host, result)); });
}

} // namespace tasuki
