#include "run/supervisor/SignIn.h"

namespace tasuki {

void SignIn::request(SupervisorContext& run)
{
    if (!std::exchange(m_isRequested, true)) {
        run.decisions.orders << order::SignIn{};
    }
}

void SignIn::on(SupervisorContext& run, const report::SignInOffered& offered)
{
    m_prompt = Prompt{Prompt::Kind::SignIn, offered.link, run.now};
}

void SignIn::answer(SupervisorContext& run, const QString& code)
{
    if (m_prompt && !std::exchange(m_prompt->answered, true)) {
        run.decisions.orders << order::AnswerSignIn{code};
    }
}

void SignIn::on(SupervisorContext& run, const report::SignInEnded& ended)
{
    if (ended.problem) {
        run.end(*ended.problem);
    } else if (!ended.ok && m_prompt) {
        run.warn({Code::SignInFailed});
    }
    *this = {};
}

void SignIn::withdraw(SupervisorContext& run)
{
    if (m_isRequested) {
        run.decisions.orders << order::AbandonSignIn{};
    }
    *this = {};
}

} // namespace tasuki
