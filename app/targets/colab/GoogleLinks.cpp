#include "targets/colab/GoogleLinks.h"

#include "messages/Message.h"

#include <QUrlQuery>

#include <algorithm>

namespace tasuki::google {

namespace {

bool isOn(const QUrl& address, QStringView host, const QUrl& standIn)
{
    if (!address.userInfo().isEmpty()) {
        return false;
    }
    if (standIn.host() == u"127.0.0.1" && address.scheme() == standIn.scheme() &&
        address.authority() == standIn.authority()) {
        return true;
    }
    return address.scheme() == u"https" && address.host() == host && address.port(443) == 443;
}

QString parameter(const QUrl& address, const QString& name)
{
    return QUrlQuery(address).queryItemValue(name, QUrl::FullyDecoded);
}

std::optional<QStringList> scopesIn(const QUrl& address)
{
    if (!QUrlQuery(address).hasQueryItem(u"scope"_s)) {
        return std::nullopt;
    }
    return parameter(address, u"scope"_s).replace(u'+', u' ').split(u' ', Qt::SkipEmptyParts);
}

bool refusesTheBrowser(const QUrl& address)
{
    const QByteArray error = QByteArray::fromBase64(parameter(address, u"authError"_s).toLatin1(),
                                                    QByteArray::Base64UrlEncoding);
    return error.contains("disallowed_useragent") ||
           parameter(address, u"error"_s) == u"disallowed_useragent" ||
           (address.path().contains(u"/signin/") && address.path().endsWith(u"rejected"));
}

} // namespace

bool isSignInLink(const QUrl& link, const QUrl& standIn)
{
    return isOn(link, u"accounts.google.com", standIn);
}

Landing landingAt(const QUrl& address, const QUrl& standIn)
{
    using Kind = Landing::Kind;
    const bool endsConsent = isOn(address, u"colab.research.google.com", standIn) &&
                             address.path() == u"/tun/m/authorize-for-drive-credentials-ephem";
    const bool endsSignIn = isOn(address, u"sdk.cloud.google.com", standIn) &&
                            address.path() == u"/applicationdefaultauthcode.html";
    if ((endsConsent || endsSignIn || isSignInLink(address, standIn)) &&
        refusesTheBrowser(address)) {
        return {Kind::BrowserRefused};
    }
    if (!endsConsent && !endsSignIn) {
        return {};
    }
    if (QUrlQuery(address).hasQueryItem(u"error"_s) || address.fragment().contains(u"error=")) {
        return {Kind::Denied};
    }
    return {Kind::Approved, endsSignIn ? parameter(address, u"code"_s) : QString(),
            scopesIn(address)};
}

bool isPartial(const Landing& landing, const QUrl& link)
{
    // Short names such as "email" have no box, and come back under other names.
    const auto isLeftOut = [&](const QString& scope) {
        return scope.startsWith(u"https://") && !landing.scopes->contains(scope);
    };
    return landing.scopes && std::ranges::any_of(scopesIn(link).value_or(QStringList()), isLeftOut);
}

QString accountHint(const QUrl& link)
{
    return parameter(link, u"login_hint"_s);
}

} // namespace tasuki::google
