#pragma once

#include "platform/Companion.h"
#include "ui/SecretsDialog.h"

namespace tasuki {

// Takes the webhook's address, and proves it with a message.
class WebhookDialog : public SecretsDialog {
    Q_OBJECT

public:
    WebhookDialog(Keychain& keychain, Companion& companion, QWidget* parent);

protected:
    void presentPurpose() override;
    [[nodiscard]] Expected<void> check(const QString& value) const override;
    void saved() override;

private:
    Companion& m_companion;
    bool m_isProved = false;
};

} // namespace tasuki
