#pragma once

#include "host/ProcessSlot.h"
#include "messages/Message.h"

// What wsl.exe itself says, as against the Linux programs that it starts.
namespace tasuki::wsl {

// UTF-16 in older versions, whatever WSL_UTF8 says.
QString textOf(const QByteArray& bytes);
// For a command that never reached Linux. Its words are localised, so only tokens are matched.
Message faultOf(const ProcessResult& result);
// Those that can run a pipeline, the default first.
void listDistros(ProcessSlot& slot, const std::function<void(const Expected<QStringList>&)>& done);

} // namespace tasuki::wsl
