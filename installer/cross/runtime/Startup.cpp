// What code for Microsoft's ABI expects of Microsoft's static libraries, and MinGW-w64's lack.

#include <windows.h>

#include <climits>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

namespace {

// A static's guard is one of these, or else the epoch at which it was initialised.
constexpr int kUninitialised = 0;
constexpr int kInitialising = -1;

SRWLOCK guardLock = SRWLOCK_INIT;
CONDITION_VARIABLE guardChanged = CONDITION_VARIABLE_INIT;
int newestEpoch = INT_MIN;

struct GuardLocker {
    GuardLocker() { AcquireSRWLockExclusive(&guardLock); }
    ~GuardLocker() { ReleaseSRWLockExclusive(&guardLock); }
};

} // namespace

extern "C" {

// Every object that uses floating point refers to it.
int _fltused = 0;

// The compiler skips _Init_thread_header for a guard that is no greater than this.
thread_local int _Init_thread_epoch = INT_MIN;

void _Init_thread_header(int* guard)
{
    const GuardLocker locker;
    while (*guard == kInitialising) {
        SleepConditionVariableSRW(&guardChanged, &guardLock, INFINITE, 0);
    }
    if (*guard == kUninitialised) {
        *guard = kInitialising;
    } else {
        _Init_thread_epoch = newestEpoch;
    }
}

void _Init_thread_footer(int* guard)
{
    const GuardLocker locker;
    *guard = _Init_thread_epoch = ++newestEpoch;
    WakeAllConditionVariable(&guardChanged);
}

void _Init_thread_abort(int* guard)
{
    const GuardLocker locker;
    *guard = kUninitialised;
    WakeAllConditionVariable(&guardChanged);
}

} // extern "C"

// Every RTTI record points at the vtable of ::type_info, which the constructor makes clang emit.
class type_info {
public:
    type_info();
    virtual ~type_info();
};

type_info::type_info() = default;
type_info::~type_info() = default;

// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
