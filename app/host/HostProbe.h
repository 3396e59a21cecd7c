#pragma once

#include "host/ProcessSlot.h"

#include <functional>

namespace tasuki {

struct HostQuestion {
    // Tasuki's folder on this PC.
    QString home;
    // A program to find, and a path of this PC to translate; either may be empty.
    QString program;
    QString path;
    // An environment to find.
    QString conda;
    // Copies the colab CLI's sign-in to the pinned CLI's home, whichever CLI is in use.
    bool keepsSignIn = false;
};

struct HostFacts {
    HostPath home;
    // Tasuki's folder on a Linux file system.
    HostPath state;
    HostPath program;
    HostPath path;
    QString python;
    // What activating the conda environment sets.
    QMap<QString, QString> environment;
    // Of the pinned colab CLI; empty for any other program, which uses the person's.
    HostPath programHome;
};

// Why a Python helper of ours gave no answer.
Message hostProblem(const ProcessResult& result);
void probeHost(ProcessSlot& slot, const Host& host, const HostQuestion& question,
               const std::function<void(const Expected<HostFacts>&)>& done);

} // namespace tasuki
