#include "host/Ssh.h"

namespace tasuki {

QStringList ssh::lineFor(const Host& host, const QByteArray& script)
{
    QStringList line{host.ssh, u"-T"_s};
    // On the command line these win over the user's config, which may accept any new key.
    for (const QString& option :
         {u"BatchMode=yes"_s, u"StrictHostKeyChecking=yes"_s, u"ConnectTimeout=20"_s,
          u"ServerAliveInterval=10"_s, u"ClearAllForwardings=yes"_s, u"RemoteCommand=none"_s}) {
        line << u"-o"_s << option;
    }
    // The login shell may be any, so the script is nothing that one would expand.
    return line << u"--"_s << host.server
                << u"python3 -I -S -c \"import base64; exec(base64.b64decode('%1'))\""_s.arg(
                       QString::fromLatin1(script.toBase64()));
}

Message ssh::faultOf(const Host& host, const ProcessResult& result)
{
    constexpr int kSshsOwnStatus = 255;
    if (result.kind == ProcessResult::Kind::FailedToStart) {
        return {Code::NoSsh, {result.lastWords()}};
    }
    if (result.errors.contains("IDENTIFICATION HAS CHANGED")) {
        return {Code::HostKeyChanged, {host.server}};
    }
    if (result.errors.contains("Host key verification failed")) {
        return {Code::HostKeyUnknown, {host.server}};
    }
    if (result.errors.contains("Permission denied (")) {
        return {Code::SshDenied, {host.server}};
    }
    if (result.kind == ProcessResult::Kind::Exited && result.status > 0 &&
        result.status != kSshsOwnStatus) {
        return {Code::NoPythonOnServer, {host.server, result.lastWords()}};
    }
    return {Code::SshUnreachable,
            {host.server,
             result.kind == ProcessResult::Kind::TimedOut ? u"timeout"_s : result.lastWords()}};
}

} // namespace tasuki
