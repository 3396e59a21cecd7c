#include "run/Account.h"

#include "base/Overloaded.h"

namespace tasuki {

Account::Account(const TargetSettings& settings, QObject* parent)
    : QObject(parent), m_target(makeTarget(TargetKind::Colab, settings, {}))
{
    connect(m_target.get(), &Target::reported, this, &Account::take);
}

void Account::refresh()
{
    begin(m_isPrepared ? Order(order::Survey{}) : order::Prepare{});
}

void Account::release(const QString& machine)
{
    begin(order::Release{machine});
}

void Account::begin(const Order& order)
{
    m_isBusy = true;
    m_target->perform(order);
    emit changed();
}

void Account::take(const Report& report)
{
    std::visit(Overloaded{
                   [&](const report::Prepared& it) {
                       m_isPrepared = !it.problem;
                       m_isPrepared ? refresh() : settle(it.problem);
                   },
                   [&](const report::Surveyed& it) {
                       m_machines = it.machines;
                       m_target->meter([this](const std::optional<Usage>& usage) {
                           m_usage = usage;
                           settle(std::nullopt);
                       });
                   },
                   [&](const report::SurveyFailed& it) {
                       settle(it.needsSignIn
                                  ? Message{Code::NotSignedIn}
                                  : it.problem.value_or(Message{Code::Unreachable, {it.detail}}));
                   },
                   [&](const auto& /*a release has ended*/) { refresh(); },
               },
               report);
}

void Account::settle(const std::optional<Message>& problem)
{
    m_problem = problem;
    m_isBusy = false;
    emit changed();
}

} // namespace tasuki
