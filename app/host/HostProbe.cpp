#include "host/HostProbe.h"

#include "base/Files.h"
#include "base/Json.h"

#include <QVersionNumber>

namespace tasuki {

namespace {

Expected<HostFacts> readFacts(const ProcessResult& result)
{
    // A server's start-up files may print before it.
    const QJsonObject answer = parseObject(result.output.trimmed().split('\n').constLast());
    if (answer.isEmpty()) {
        return tl::unexpected(hostProblem(result));
    }
    const QString python = answer[u"python"].toString();
    if (QVersionNumber::fromString(python) < QVersionNumber(3, 9)) {
        return failure(Code::NoPython, {u"Python "_s + python});
    }
    const auto path = [&](QStringView key) { return HostPath{answer[key].toString()}; };
    if (answer.contains(u"no_conda")) {
        return failure(Code::NoCondaEnv, {answer[u"no_conda"].toString()});
    }
    if (answer.contains(u"unreachable")) {
        return failure(Code::OutOfWslsReach, {answer[u"unreachable"].toString()});
    }
    return HostFacts{path(u"home"),        path(u"state"), path(u"program"),
                     path(u"path"),        python,         toTextMap(answer[u"environment"]),
                     path(u"program_home")};
}

} // namespace

Message hostProblem(const ProcessResult& result)
{
    const bool isStorage = result.errors.contains("[Errno");
    return result.hostFault.value_or(
        Message{isStorage ? Code::StorageError : Code::NoPython, {result.lastWords()}});
}

void probeHost(ProcessSlot& slot, const Host& host, const HostQuestion& question,
               const std::function<void(const Expected<HostFacts>&)>& done)
{
    const QJsonObject json{{u"wsl"_s, !host.wsl.isEmpty()},
                           {u"server"_s, !host.server.isEmpty()},
                           {u"conda"_s, question.conda},
                           {u"home"_s, question.home},
                           {u"program"_s, question.program},
                           {u"path"_s, question.path},
                           {u"keep_sign_in"_s, question.keepsSignIn}};
    const Command command{
        .argv = {u"python3"_s, u"-I"_s, FileArgument{u"probe.py"_s},
                 QString::fromUtf8(compact(json))},
        .files = {{u"probe.py"_s, readResource(u":/host/probe.py"_s)}},
        .timeout = std::chrono::seconds(90),
    };
    slot.start(command, [done](const ProcessResult& result) { done(readFacts(result)); });
}

} // namespace tasuki
