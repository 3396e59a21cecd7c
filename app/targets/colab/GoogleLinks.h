#pragma once

#include <QUrl>

#include <optional>

// Recognises Google's pages by their address alone. `standIn` is empty outside tests.
namespace tasuki::google {

struct Landing {
    enum class Kind { Elsewhere, Approved, Denied, BrowserRefused };
    Kind kind = Kind::Elsewhere;
    // Set when a sign-in was approved.
    QString code;
    // Those that were granted, where Google says.
    std::optional<QStringList> scopes;
};

bool isSignInLink(const QUrl& link, const QUrl& standIn);
Landing landingAt(const QUrl& address, const QUrl& standIn);
// Whether a box on the page that `link` opened was left unticked.
bool isPartial(const Landing& landing, const QUrl& link);
QString accountHint(const QUrl& link);

} // namespace tasuki::google
