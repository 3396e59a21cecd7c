#pragma once

#include "base/Message.h"
#include "host/Process.h"

namespace tasuki {

// What OpenSSH's client is told, and what it says.
namespace ssh {

// The program and its arguments, for running one Python script on the server.
QStringList lineFor(const Host& host, const QByteArray& script);
// For a command that never began there.
Message faultOf(const Host& host, const ProcessResult& result);

} // namespace ssh

} // namespace tasuki
