#pragma once

#include "host/Host.h"
#include "messages/Message.h"
#include "run/Secrets.h"

#include <QObject>

#include <functional>

namespace tasuki {

struct VerifyResult {
    // Set when the zip could not be checked at all.
    std::optional<Message> obstacle;
    QList<Message> problems;
    // What was left out of the zip or of the check. They do not count against it.
    QList<Message> warnings;

    [[nodiscard]] bool ok() const { return !obstacle && problems.isEmpty(); }
    [[nodiscard]] QList<Message> messages() const
    {
        return obstacle ? problems + QList{*obstacle} : problems;
    }
};

using Verified = std::function<void(const VerifyResult&)>;

// Checks a handoff zip from a clean extraction. `secrets` are values that must not be in it.
void verifyPackage(const QString& path, const Secrets::Values& secrets, const Host& host,
                   QObject* asker, const Verified& done);
// For Markdown that an export wrote.
QList<Message> checkReadme(const QString& folder, const QString& path);

} // namespace tasuki
