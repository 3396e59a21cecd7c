#pragma once

#include "messages/Message.h"

#include <QMap>

#include <chrono>
#include <variant>

namespace tasuki {

// A path as Linux sees it on this PC. Under WSL it is not one that Qt can open.
struct HostPath {
    QString text;

    HostPath operator/(const QString& part) const { return {text + u'/' + part}; }
};

// How Linux is reached: through wsl.exe when `wsl` names it, through ssh, or directly.
struct Host {
    QString wsl;
    QString distro;
    // How long wsl.exe may take to reach Linux, a cold start included.
    std::chrono::milliseconds patience{60'000};
    // With a server, commands run there, through this ssh program.
    QString ssh;
    QString server;

    [[nodiscard]] bool isDirect() const { return wsl.isEmpty() && server.isEmpty(); }
};

// Stands for the path of one of a command's files.
struct FileArgument {
    QString name;
};

struct Command {
    QList<std::variant<QString, FileArgument>> argv;
    QMap<QString, QString> env;
    // Written to a private folder on the Linux side, and removed when the command ends.
    QMap<QString, QByteArray> files;
    // Its standard input is a terminal that Process::type() writes to, instead of closed.
    bool interactive = false;
    // It runs to its end even if it is abandoned or the app dies.
    bool outlive = false;
    // It waits for every other command that names this lock.
    HostPath lock;
    std::chrono::milliseconds timeout{0};
    // `argv` is wsl.exe's own, and nothing else here applies but the timeout.
    bool isForWslItself = false;

    void add(const QStringList& arguments)
    {
        for (const QString& argument : arguments) {
            argv << argument;
        }
    }
};

} // namespace tasuki
