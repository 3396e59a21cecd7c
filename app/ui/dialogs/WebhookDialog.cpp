#include "ui/dialogs/WebhookDialog.h"

#include "messages/Messages.h"
#include "platform/Webhook.h"

namespace tasuki {

WebhookDialog::WebhookDialog(Keychain& keychain, RunNotifier& notifier, QWidget* parent)
    : SecretsDialog(keychain, {kWebhookSecret.toString()}, parent), m_notifier(notifier)
{
    connect(&notifier, &RunNotifier::failed, this, [this](const Message& why) { tell(why); });
    connect(&notifier, &RunNotifier::delivered, this, [this] {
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
        setStatus(Messages::sentences({tr("The test message was delivered."),
                                       problem() ? Messages::inFull(*problem()) : QString()}));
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
    m_notifier.deliver({u"Tasuki"_s, tr("This is how Tasuki will call you.")});
}

} // namespace tasuki
