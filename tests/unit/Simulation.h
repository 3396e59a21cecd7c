#pragma once

#include "run/supervisor/Supervisor.h"

#include <QRandomGenerator>
#include <QSet>

#include <functional>

namespace tasuki::test {

// A model of Colab, the runner and an operator around a real Supervisor, with seeded faults.
// The real runner's side of these promises is tested in tests/runner and tests/e2e.
class Simulation {
public:
    explicit Simulation(quint32 seed);

    // Empty, or the first promise that was broken.
    QString play();
    [[nodiscard]] const QStringList& story() const { return m_story; }
    [[nodiscard]] const QSet<Code>& said() const { return m_said; }

private:
    static constexpr int kStages = 3;
    enum Slot { WorkSlot, ListingSlot, SideSlot, SignInSlot };

    struct Vm {
        Machine machine;
        Millis listedAt = 0;
        bool alive = true;
        bool granted = false;
        bool mounted = false;
        bool proved = false;
        // Finished here; Drive may have fewer.
        int done = 0;
        QString job;
        bool runnerIsAlive = false;
        bool cancelled = false;
        bool inStage = false;
        Millis stageEndsAt = 0;
        QList<Input> events;
    };
    struct Pending {
        Millis at;
        Slot slot;
        std::function<void()> act;
    };

    void step();
    void injectFault();
    void actAsOperator();
    void runRunner(Vm& vm);
    void endJob(Vm& vm, const Message& reason);
    void stream();
    void restartApp();
    void send(const Input& input);
    void later(Slot slot, Millis delay, std::function<void()> act);
    void answer(Slot slot, const Report& report);
    void clear(Slot slot);

    void perform(const Order& order);
    void listMachines();
    void acquire(const order::Acquire& acquire);
    void mount(const QString& id, bool afterConsent);
    void submit(const order::Submit& submit);
    void follow(const order::Follow& follow);

    Vm* reach(const QString& id);
    Vm* find(const QString& id);
    [[nodiscard]] bool isOnline() const { return m_now >= m_onlineAt; }
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    bool fault(int percent) { return m_now < m_calmAt && chance(percent); }
    void require(bool holds, const char* promise);

    QRandomGenerator m_random;
    Policy m_policy;
    Supervisor m_supervisor;
    Millis m_now = 1'000'000;
    Millis m_calmAt;
    Millis m_onlineAt = 0;
    Millis m_appBackAt = 0;
    Millis m_operatorBackAt = 0;
    Millis m_rentEndsAt = 0;
    QList<Vm> m_vms;
    QList<Pending> m_pending;
    bool m_signedIn = true;
    int m_doneOnDrive = 0;
    int m_starts = 0;
    bool m_failureWasSeen = false;
    QString m_followed;
    QString m_job;
    qsizetype m_cursor = 0;
    QString m_broken;
    QStringList m_story;
    QSet<Code> m_said;
};

} // namespace tasuki::test
