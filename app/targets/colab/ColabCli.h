#pragma once

#include "host/HostProbe.h"

#include <QJsonObject>

namespace tasuki {

// A path on a Colab VM.
struct VmPath {
    QString text;

    VmPath operator/(const QString& part) const { return {text + u'/' + part}; }
};

// Not hidden: Jupyter refuses uploads to dot folders.
inline VmPath workFolder()
{
    return {QStringLiteral("/content/tasuki-vm")};
}

struct VmAddress {
    QString endpoint;
    // The kernel to run cells in; empty to start one.
    QString kernel;
};

// Builds the colab CLI's commands.
//
// A command for a VM gets a session list of its own that holds only the endpoint. The CLI then
// fetches a fresh token, and whatever it writes back or prunes is thrown away with the list.
class ColabCli {
public:
    ColabCli() = default;
    explicit ColabCli(const HostFacts& facts);

    [[nodiscard]] Command version() const;
    [[nodiscard]] Command sessions(bool afterRent) const;
    [[nodiscard]] Command signIn() const;
    [[nodiscard]] Command usage() const;
    [[nodiscard]] Command whoAmI() const;
    [[nodiscard]] Command rent(const QString& name, const QString& gpu, bool highMem) const;
    [[nodiscard]] Command mountDrive(const VmAddress& vm) const;
    // Runs resources/runner/cell.py with this request.
    [[nodiscard]] Command cell(const VmAddress& vm, const QJsonObject& request) const;
    [[nodiscard]] Command upload(const VmAddress& vm, const QByteArray& data,
                                 const VmPath& to) const;
    [[nodiscard]] Command upload(const VmAddress& vm, const HostPath& from, const VmPath& to) const;
    [[nodiscard]] Command download(const VmAddress& vm, const VmPath& from,
                                   const HostPath& to) const;
    [[nodiscard]] Command stop(const VmAddress& vm) const;

private:
    [[nodiscard]] Command base(std::chrono::seconds timeout) const;
    [[nodiscard]] Command forAccount(const QStringList& line, std::chrono::seconds timeout) const;
    [[nodiscard]] Command forVm(const VmAddress& vm, const QString& verb,
                                std::chrono::seconds timeout) const;

    HostPath m_program;
    HostPath m_home;
    HostPath m_state;
};

} // namespace tasuki
