// Compiled for its assertions, and for clang's dump of the layouts in Qt's headers, which
// import_libraries.py reads.

#include <QtCore>
#include <QtGui>
#include <QtNetwork>
#include <QtTest>
#include <QtWidgets>

// Their own umbrella headers need modules that are not here.
#include "WebEngineHeaders.h"

namespace {

// Size and a trivial copy decide how Microsoft's ABI passes a value.
template <typename Type>
constexpr bool isPlain(size_t size)
{
    return sizeof(Type) == size && std::is_trivially_copy_constructible_v<Type>;
}

static_assert(isPlain<std::chrono::milliseconds>(8));
static_assert(isPlain<std::initializer_list<int>>(16));
static_assert(isPlain<std::optional<QFile::Permissions>>(8));
static_assert(isPlain<std::optional<qint64>>(16));
static_assert(isPlain<std::pair<int, int>>(8));
static_assert(sizeof(std::atomic<int>) == 4 && sizeof(std::atomic<void*>) == 8);
static_assert(sizeof(std::unique_ptr<QObject>) == 8);
static_assert(sizeof(QRandomGenerator) >= 8 + 1250 * sizeof(quint32));

} // namespace
