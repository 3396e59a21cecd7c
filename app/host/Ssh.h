#pragma once

#include "host/Process.h"
#include "messages/Message.h"

// What OpenSSH's client is told, and what it says.
namespace tasuki::ssh {

// The program and its arguments, for running one Python script on the server.
QStringList lineFor(const Host& host, const QByteArray& script);
// For a command that never began there.
Message faultOf(const Host& host, const ProcessResult& result);

} // namespace tasuki::ssh
