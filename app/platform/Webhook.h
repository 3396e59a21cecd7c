#pragma once

#include "messages/Message.h"

#include <QUrl>

class QNetworkAccessManager;

namespace tasuki {

// The secret that holds the address. No pipeline's secret can have this name.
inline constexpr QStringView kWebhookSecret = u"TASUKI_WEBHOOK";

Expected<QUrl> webhookAddress(const QString& typed);

// Posts text in the form that the address calls for: Slack's, Discord's, or plain as ntfy takes
// it. Tries again after a failure of the network or the server. No error repeats the address.
void postToWebhook(QNetworkAccessManager& network, const QUrl& address, const QString& text,
                   const std::function<void(const Expected<void>&)>& done, int attempt = 1);

} // namespace tasuki
