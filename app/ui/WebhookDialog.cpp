#include "ui/WebhookDialog.h"

#include "platform/Webhook.h"
#include "words/Words.h"

namespace tasuki {

WebhookDialog::WebhookDialog(Keychain& keychain, Companion& companion, QWidget* parent)
    : SecretsDialog(keychain, {kWebhookSecret.toString()}, parent), m_companion(companion)
{
    connect(&companion, &Companion::failed, this, [this](const Message& why) { tell(why); });
    connect(&companion, &Companion::delivered, this, [this] {
        m_isProved = true;
        present();
    });
    WebhookDialog::presentPurpose();
}

void WebhookDialog::presentPurpose()
{
    setPurpose(tr("Webhook"),
               tr("Tasuki posts here when a run needs you, fails or finishes. Paste the address of "
                  "an ntfy topic, or of a Slack or Discord webhook. Saving sends a test message."));
    if (m_isProved && hasValues()) {
        setStatus(Words::sentences({tr("The test message was delivered."),
                                    problem() ? Words::inFull(*problem()) : QString()}));
    }
}

Expected<void> WebhookDialog::check(const QString& value) const
{
    return webhookAddress(value).map([](const QUrl& /*address*/) {});
}

void WebhookDialog::saved()
{
    m_isProved = false;
    present();
    m_companion.deliver({u"Tasuki"_s, tr("This is how Tasuki will call you.")});
}

} // namespace tasuki
