#include "targets/colab/ColabCli.h"

#include "base/Files.h"
#include "base/Json.h"

namespace tasuki {

using namespace std::chrono_literals;

ColabCli::ColabCli(const HostFacts& facts)
    : m_program(facts.program), m_home(facts.programHome), m_state(facts.state)
{
}

Command ColabCli::version() const
{
    Command command = base(60s);
    command.add({u"version"_s});
    return command;
}

Command ColabCli::sessions(bool afterRent) const
{
    Command command = forAccount({u"sessions"_s}, afterRent ? 600s : 30s);
    if (afterRent) {
        command.lock = m_state / u"rent.lock"_s;
        // The long limit is for the lock, and not for Colab's answer.
        command.env[u"COLAB_CLI_REQUEST_TIMEOUT"_s] = u"30"_s;
    }
    return command;
}

Command ColabCli::signIn() const
{
    Command command = forAccount({u"sessions"_s}, 0s);
    command.interactive = true;
    return command;
}

Command ColabCli::usage() const
{
    return forAccount({u"usage"_s}, 20s);
}

Command ColabCli::whoAmI() const
{
    return forAccount({u"whoami"_s}, 30s);
}

Command ColabCli::rent(const QString& name, const QString& gpu, bool highMem) const
{
    // Only its log has the reason for a refusal that comes as a 200.
    Command command = forAccount({u"--logtostderr"_s, u"new"_s, u"-s"_s, name}, 600s);
    if (!gpu.isEmpty()) {
        command.add({u"--gpu"_s, gpu});
    }
    if (highMem) {
        command.add({u"--high-mem"_s});
    }
    // One retry lets the CLI recover a VM whose reply was lost; longer waits are the supervisor's.
    command.env[u"COLAB_CLI_ASSIGN_RETRIES"_s] = u"1"_s;
    command.env[u"COLAB_CLI_RETRY_BACKOFF"_s] = u"2"_s;
    // Killed halfway, `new` leaves a billing VM that no record names.
    command.outlive = true;
    command.lock = m_state / u"rent.lock"_s;
    return command;
}

Command ColabCli::mountDrive(const VmAddress& vm) const
{
    // Just short of the CLI's own 600 s, past which it spins a core.
    Command command = forVm(vm, u"drivemount"_s, 590s);
    command.interactive = true;
    return command;
}

Command ColabCli::cell(const VmAddress& vm, const QJsonObject& request) const
{
    static const QByteArray source = readResource(u":/runner/cell.py"_s);
    Command command = forVm(vm, u"exec"_s, 900s);
    // Base64, so that no name or path is ever part of Python source.
    command.files[u"cell.py"_s] = source + "\nserve('" + compact(request).toBase64() + "')\n";
    command.add({u"--timeout"_s, u"3600"_s, u"-f"_s});
    command.argv << FileArgument{u"cell.py"_s};
    return command;
}

Command ColabCli::upload(const VmAddress& vm, const QByteArray& data, const VmPath& to) const
{
    constexpr qsizetype kSlowestBytesPerSecond = 30'000;
    Command command =
        forVm(vm, u"upload"_s, 25s + std::chrono::seconds(data.size() / kSlowestBytesPerSecond));
    command.files[u"data"_s] = data;
    command.argv << FileArgument{u"data"_s} << to.text;
    return command;
}

Command ColabCli::upload(const VmAddress& vm, const HostPath& from, const VmPath& to) const
{
    Command command = forVm(vm, u"upload"_s, 900s);
    command.add({from.text, to.text});
    return command;
}

Command ColabCli::download(const VmAddress& vm, const VmPath& from, const HostPath& to) const
{
    // The CLI has no time limit of its own. This one allows a piece 50 kB/s.
    Command command = forVm(vm, u"download"_s, 900s);
    command.add({from.text, to.text});
    return command;
}

Command ColabCli::stop(const VmAddress& vm) const
{
    Command command = forVm(vm, u"stop"_s, 60s);
    command.outlive = true;
    return command;
}

Command ColabCli::base(std::chrono::seconds timeout) const
{
    Command command{.argv = {m_program.text},
                    .env = {{u"PYTHONUNBUFFERED"_s, u"1"_s},
                            {u"PYTHONUTF8"_s, u"1"_s},
                            {u"TYPER_STANDARD_TRACEBACK"_s, u"1"_s}},
                    .timeout = timeout};
    if (!m_home.text.isEmpty()) {
        command.env[u"HOME"_s] = m_home.text;
    }
    return command;
}

Command ColabCli::forAccount(const QStringList& line, std::chrono::seconds timeout) const
{
    Command command = base(timeout);
    command.add({u"--config"_s, (m_state / u"colab-sessions.json"_s).text});
    command.add(line);
    return command;
}

Command ColabCli::forVm(const VmAddress& vm, const QString& verb,
                        std::chrono::seconds timeout) const
{
    const QString name = u"tasuki-"_s + shortHash(vm.endpoint.toUtf8());
    const QJsonObject history{{u"name"_s, name},
                              {u"endpoint"_s, vm.endpoint},
                              {u"token"_s, u""_s},
                              {u"url"_s, u""_s},
                              {u"kernel_id"_s, vm.kernel.isEmpty() ? QJsonValue() : vm.kernel}};
    Command command = base(timeout);
    command.files[u"sessions.json"_s] = compact({{name, history}});
    command.argv << u"--config"_s << FileArgument{u"sessions.json"_s};
    command.add({verb, u"-s"_s, name});
    return command;
}

} // namespace tasuki
