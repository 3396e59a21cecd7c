#include "platform/Leaving.h"

#include <QtGlobal>

#include <cstdio>
#include <cstdlib>
#include <tuple>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace tasuki {

void leave(int status)
{
    std::ignore = std::fflush(nullptr);
#ifdef Q_OS_WIN
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
#endif
    std::_Exit(status);
}

} // namespace tasuki
