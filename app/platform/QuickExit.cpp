#include "platform/QuickExit.h"

#include <QtGlobal>

#include <cstdio>
#include <cstdlib>
#include <tuple>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace tasuki {

void quickExit(int status)
{
    // Not fflush(nullptr), which would wait for the thread that is blocked reading standard input.
    std::ignore = std::fflush(stdout);
    std::ignore = std::fflush(stderr);
#ifdef Q_OS_WIN
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
#endif
    std::_Exit(status);
}

} // namespace tasuki
