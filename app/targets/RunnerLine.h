#pragma once

#include "targets/Frame.h"
#include "targets/Protocol.h"

namespace tasuki {

// The runner's command line (commands.py), the same on every target.
struct RunnerLine {
    QString root;
    QString work;
    QStringList storeArguments;

    [[nodiscard]] QStringList plain(const QString& verb, const QString& job = {}) const;
    [[nodiscard]] QStringList launch(const order::Submit& submit) const;
    [[nodiscard]] QStringList follow(const order::Follow& follow) const;
};

// The runner's answer to a launch, if this frame is one.
std::optional<report::SubmitEnded> launchAnswer(const Frame& frame);

} // namespace tasuki
