#include "platform/Webhook.h"

#include "base/Json.h"

#include <QHostAddress>
#include <QMetaEnum>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace tasuki {

namespace {

constexpr int kWebhookTries = 3;
constexpr qsizetype kLongestText = 1900; // Discord refuses more than 2,000 characters.
constexpr qsizetype kLongestBody = 4096; // Past this many bytes, ntfy makes it an attachment.

QByteArray wholeCharactersWithin(qsizetype size, const QByteArray& utf8)
{
    constexpr int kContinuation = 0b10;
    while (size < utf8.size() && static_cast<uchar>(utf8[size]) >> 6 == kContinuation) {
        --size;
    }
    return utf8.left(size);
}

// A stage's name must not turn into a link or a mention of everyone.
std::pair<QByteArray, QByteArray> typeAndBody(const QUrl& address, QString text)
{
    static const QRegularExpression discord(uR"(\A/api(/v\d+)?/webhooks/)"_s);
    text.truncate(kLongestText);
    if (address.path().contains(discord)) {
        const QJsonObject nobody{{u"parse"_s, QJsonArray()}};
        return {"application/json",
                compact({{u"content"_s, text}, {u"allowed_mentions"_s, nobody}})};
    }
    if (address.path().startsWith(u"/services/") || address.host() == u"hooks.slack.com") {
        text.replace(u'&', u"&amp;"_s).replace(u'<', u"&lt;"_s).replace(u'>', u"&gt;"_s);
        return {"application/json", compact({{u"text"_s, text}, {u"mrkdwn"_s, false}})};
    }
    return {"text/plain; charset=utf-8", wholeCharactersWithin(kLongestBody, text.toUtf8())};
}

} // namespace

Expected<QUrl> webhookAddress(const QString& typed)
{
    QUrl address(typed.trimmed(), QUrl::StrictMode);
    const bool isLocal =
        address.host() == u"localhost" || QHostAddress(address.host()).isLoopback();
    if (address.host().isEmpty() ||
        (address.scheme() != u"https" && !(isLocal && address.scheme() == u"http"))) {
        return failure(Code::BadWebhook);
    }
    return address;
}

void postToWebhook(QNetworkAccessManager& network, const QUrl& address, const QString& text,
                   const std::function<void(const Expected<void>&)>& done, int attempt)
{
    const auto [type, body] = typeAndBody(address, text);
    QNetworkRequest request(address);
    request.setHeader(QNetworkRequest::ContentTypeHeader, type);
    request.setTransferTimeout(15'000);
    QNetworkReply* reply = network.post(request, body);
    QObject::connect(reply, &QNetworkReply::finished, &network, [=, &network] {
        reply->deleteLater();
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (reply->error() == QNetworkReply::NoError) {
            done({});
        } else if (attempt < kWebhookTries && (status == 0 || status == 429 || status >= 500)) {
            QTimer::singleShot(
                std::chrono::seconds(2 * attempt * attempt), &network,
                [=, &network] { postToWebhook(network, address, text, done, attempt + 1); });
        } else {
            const char* name =
                QMetaEnum::fromType<QNetworkReply::NetworkError>().valueToKey(reply->error());
            done(failure(Code::WebhookFailed,
                         {status != 0 ? u"HTTP %1"_s.arg(status) : QString::fromLatin1(name)}));
        }
    });
}

} // namespace tasuki
