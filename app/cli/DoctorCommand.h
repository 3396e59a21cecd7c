#pragma once

#include "cli/Console.h"
#include "cli/Options.h"
#include "platform/Doctor.h"

namespace tasuki {

// tasuki-cli doctor.
void runDoctor(const Options& options, Settings& settings, Keychain& keychain,
               const Console& console, const std::function<void(Exit)>& done);

} // namespace tasuki
