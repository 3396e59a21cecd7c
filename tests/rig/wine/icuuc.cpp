// icuuc.dll for Wine 10, which lacks the one that Windows has. Qt asks it only for code pages by
// name, which Tasuki never does, so this one knows none.

#include <cstdlib>

// NOLINTBEGIN(readability-identifier-naming)

#define EXPORTED extern "C" __declspec(dllexport)
#define NEEDS_A_CONVERTER(name)                                                                    \
    EXPORTED void name()                                                                           \
    {                                                                                              \
        std::abort();                                                                              \
    }

EXPORTED int ucnv_countAvailable()
{
    return 0;
}

EXPORTED void* ucnv_open(const char* /*name*/, int* status)
{
    constexpr int kFileAccessError = 4;
    *status = kFileAccessError;
    return nullptr;
}

EXPORTED void ucnv_close(void* /*converter*/) {}

NEEDS_A_CONVERTER(UCNV_FROM_U_CALLBACK_SUBSTITUTE)
NEEDS_A_CONVERTER(UCNV_TO_U_CALLBACK_SUBSTITUTE)
NEEDS_A_CONVERTER(ucnv_cbFromUWriteUChars)
NEEDS_A_CONVERTER(ucnv_cbToUWriteUChars)
NEEDS_A_CONVERTER(ucnv_fromUCountPending)
NEEDS_A_CONVERTER(ucnv_fromUnicode)
NEEDS_A_CONVERTER(ucnv_getAvailableName)
NEEDS_A_CONVERTER(ucnv_getFromUCallBack)
NEEDS_A_CONVERTER(ucnv_getMaxCharSize)
NEEDS_A_CONVERTER(ucnv_getName)
NEEDS_A_CONVERTER(ucnv_getStandardName)
NEEDS_A_CONVERTER(ucnv_getToUCallBack)
NEEDS_A_CONVERTER(ucnv_reset)
NEEDS_A_CONVERTER(ucnv_setFromUCallBack)
NEEDS_A_CONVERTER(ucnv_setToUCallBack)
NEEDS_A_CONVERTER(ucnv_toUCountPending)
NEEDS_A_CONVERTER(ucnv_toUnicode)

// NOLINTEND(readability-identifier-naming)
