#pragma once

#include "run/supervisor/SupervisorContext.h"

namespace tasuki {

// Signing the target's tool in to Google.
class SignIn {
public:
    [[nodiscard]] const std::optional<Prompt>& prompt() const { return m_prompt; }

    void request(SupervisorContext& run);
    void on(SupervisorContext& run, const report::SignInOffered& offered);
    void answer(SupervisorContext& run, const QString& code);
    void on(SupervisorContext& run, const report::SignInEnded& ended);
    void withdraw(SupervisorContext& run);

private:
    bool m_isRequested = false;
    std::optional<Prompt> m_prompt;
};

} // namespace tasuki
