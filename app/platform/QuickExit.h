#pragma once

namespace tasuki {

// Ends the process without running static destructors. A thread may still be blocked on standard
// input; and under Wine, unloading Qt after a window has been shown can hang for ever.
[[noreturn]] void quickExit(int status);

} // namespace tasuki
