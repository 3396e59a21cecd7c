#pragma once

#include "targets/Target.h"

namespace tasuki {

// Every VM of the Colab account, whoever started it, with the balance and the rate.
class ColabAccount : public QObject {
    Q_OBJECT

public:
    ColabAccount(const TargetSettings& settings, QObject* parent);

    void refresh();
    // For a VM that no run here owns, and only on a person's word.
    void release(const QString& machine);

    [[nodiscard]] bool isBusy() const { return m_isBusy; }
    [[nodiscard]] const QList<Machine>& machines() const { return m_machines; }
    [[nodiscard]] const std::optional<Usage>& usage() const { return m_usage; }
    [[nodiscard]] const std::optional<Message>& problem() const { return m_problem; }

signals:
    void changed();

private:
    void begin(const Order& order);
    void take(const Report& report);
    void settle(const std::optional<Message>& problem);

    std::unique_ptr<Target> m_target;
    bool m_isPrepared = false;
    bool m_isBusy = false;
    QList<Machine> m_machines;
    std::optional<Usage> m_usage;
    std::optional<Message> m_problem;
};

} // namespace tasuki
