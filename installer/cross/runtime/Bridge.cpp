// The one call of Tasuki's that must pass Qt a std::function, which Microsoft lays out otherwise.

#include <QProcess>
#include <qt_windows.h>

#include <array>

namespace {

using Arguments = QProcess::CreateProcessArguments;
using Modifier = QProcess::CreateProcessArgumentModifier;

// Its virtual functions are those of Microsoft's std::_Func_base, in their order.
class MicrosoftTarget final {
public:
    explicit MicrosoftTarget(Modifier modifier) : m_modifier(std::move(modifier)) {}

    virtual MicrosoftTarget* copy(void* /*buffer*/) const { return new MicrosoftTarget(*this); }
    // Asked only of a target that lives in the buffer.
    virtual MicrosoftTarget* move(void* /*buffer*/) { return nullptr; }
    virtual void call(Arguments*&& arguments) { m_modifier(arguments); }
    [[nodiscard]] virtual const std::type_info& type() const { return typeid(Modifier); }
    virtual void destroy(bool /*isOnHeap*/) { delete this; }

private:
    Modifier m_modifier;
};

struct MicrosoftFunction {
    std::array<void*, 7> buffer;
    MicrosoftTarget* target;
};

#define SET_MODIFIER                                                                               \
    "?setCreateProcessArgumentsModifier@QProcess@@QEAAXV?$function@$$A6AXPEAU"                     \
    "CreateProcessArguments@QProcess@@@Z@std@@@Z"

// The callee destroys an argument passed by value.
void setModifier(QProcess* process, Modifier modifier)
{
    const FARPROC found = GetProcAddress(GetModuleHandleW(L"Qt6Core.dll"), SET_MODIFIER);
    const auto real = std::bit_cast<void (*)(QProcess*, MicrosoftFunction)>(found);
    real(process, {{}, new MicrosoftTarget(std::move(modifier))});
} // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): Qt calls destroy().

} // namespace

// Takes the place of the import that import_libraries.py leaves out.
extern const auto kSetModifierImport asm("__imp_" SET_MODIFIER) = &setModifier;
