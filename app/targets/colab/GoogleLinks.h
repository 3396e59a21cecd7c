#pragma once

#include <QUrl>

// Recognises Google's pages by their address alone. `standIn` is empty outside tests.
namespace tasuki::google {

struct Landing {
    enum class Kind { Elsewhere, Approved, Denied, BrowserRefused };
    Kind kind = Kind::Elsewhere;
    // Set when a sign-in was approved.
    QString code;
};

bool isSignInLink(const QUrl& link, const QUrl& standIn);
Landing landingAt(const QUrl& address, const QUrl& standIn);
QString accountHint(const QUrl& link);

} // namespace tasuki::google
