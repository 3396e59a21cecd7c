#pragma once

#include "platform/Settings.h"
#include "ui/Browser.h"

namespace tasuki {

// What the whole window shares. Owned by whoever makes the window, and outlives it.
struct Services {
    Settings* settings = nullptr;
    Browser* browser = nullptr;
};

} // namespace tasuki
