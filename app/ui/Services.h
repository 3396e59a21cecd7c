#pragma once

#include "platform/Keychain.h"
#include "platform/Settings.h"
#include "ui/Browser.h"

namespace tasuki {

// What the whole window shares. Owned by whoever makes the window, and outlives it.
struct Services {
    Settings* settings = nullptr;
    Keychain* keychain = nullptr;
    Browser* browser = nullptr;
};

} // namespace tasuki
