#include "host/Wsl.h"

#include <QStringDecoder>

namespace tasuki {

namespace {

constexpr QStringView kInstallPage = u"aka.ms/wslinstall";

// Windows has a wsl.exe even without WSL. It points to a page, or in older versions prints a usage.
bool isFromTheStub(const QString& text)
{
    return !text.contains(u"E_") && (text.contains(kInstallPage) ||
                                     (text.contains(u"--install") && text.contains(u"--help")));
}

} // namespace

QString wsl::textOf(const QByteArray& bytes)
{
    // Japanese in UTF-16 has no zero byte, but every line's end does.
    QStringDecoder decoder(bytes.contains('\0') ? QStringDecoder::Utf16LE : QStringDecoder::Utf8);
    return decoder(bytes);
}

Message wsl::faultOf(const ProcessResult& result)
{
    const QString whole = (textOf(result.output) + u' ' + textOf(result.errors)).simplified();
    const QString text = whole.right(400);
    if (result.kind == ProcessResult::Kind::TimedOut) {
        return {Code::WslBlocked};
    }
    if (isFromTheStub(whole)) {
        return {Code::NoWsl, {kInstallPage.toString()}};
    }
    if (result.kind == ProcessResult::Kind::FailedToStart ||
        text.contains(u"_COMPONENT_REQUIRED")) {
        return {Code::NoWsl, {text}};
    }
    if (text.contains(u"HCS_E_HYPERV_NOT_INSTALLED") || text.contains(u"0x80370102")) {
        return {Code::NoVirtualisation, {text}};
    }
    if (text.contains(u"WSL_E_DEFAULT_DISTRO_NOT_FOUND")) {
        return {Code::NoDistro};
    }
    return {text.contains(u"execvpe") ? Code::NoPython : Code::WslFailed, {text}};
}

void wsl::listDistros(ProcessSlot& slot,
                      const std::function<void(const Expected<QStringList>&)>& done)
{
    const Command command{
        .argv = {u"-l"_s, u"-q"_s}, .timeout = slot.host().patience, .isForWslItself = true};
    slot.start(command, [done](const ProcessResult& result) {
        if (!result.succeeded()) {
            // With no distribution, some versions fail without naming a code.
            const Message fault = faultOf(result);
            const bool namesNoCode =
                fault.code == Code::WslFailed && !fault.args.first().contains(u"E_");
            done(tl::unexpected(namesNoCode ? Message{Code::NoDistro} : fault));
            return;
        }
        QStringList names = textOf(result.output).simplified().split(u' ', Qt::SkipEmptyParts);
        names.removeIf([](const QString& name) {
            return name.startsWith(u"docker-desktop") || name.startsWith(u"rancher-desktop") ||
                   name.startsWith(u"podman-");
        });
        done(names.isEmpty() ? failure(Code::NoDistro) : Expected<QStringList>(names));
    });
}

} // namespace tasuki
