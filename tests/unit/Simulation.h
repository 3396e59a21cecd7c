#pragma once

#include "pipeline/TargetConfig.h"
#include "run/supervisor/Supervisor.h"

#include <QRandomGenerator>
#include <QSet>

#include <functional>

namespace tasuki::test {

// A model of Colab, the runner and an operator around a real Supervisor, with seeded faults.
// The real runner's side of these promises is tested in tests/runner and tests/e2e.
class Simulation {
public:
    Simulation(quint32 seed, ColabStore store);

    // Empty, or the first promise that was broken.
    QString play();
    [[nodiscard]] const QStringList& story() const { return m_story; }
    [[nodiscard]] const QSet<Code>& said() const { return m_said; }

private:
    static constexpr int kStages = 3;
    enum Slot { WorkSlot, ListingSlot, SideSlot, SignInSlot };

    enum class Doing { Nothing, Stages, Saving, Flushing };

    struct Vm {
        Machine machine;
        Millis listedAt = 0;
        bool alive = true;
        bool granted = false;
        bool mounted = false;
        bool proved = false;
        // Finished here; the store may have fewer.
        int done = 0;
        QString job;
        JobKind kind = JobKind::Stages;
        Doing doing = Doing::Nothing;
        bool isHung = false;
        Millis cancelledAt = 0;
        bool hurried = false;
        bool inStage = false;
        // Of the stage, the save or the flush.
        Millis endsAt = 0;
        Millis deadline = 0;
        Message ending;
        QList<Input> events;

        // It has writes that the store may lack.
        bool isDirty = false;
        // Among the Start's fruitless VMs, or older than the Start.
        bool isCounted = false;
        // While its runner waits to release it: the app's last sign, and how long it waits.
        Millis attendedAt = 0;
        Millis waitsFor = 0;

        [[nodiscard]] bool runnerIsAlive() const { return doing != Doing::Nothing; }
    };
    struct Pending {
        Millis at;
        Slot slot;
        std::function<void()> act;
    };

    void step();
    void injectFault();
    void injectFaultOnPc(int kind);
    void actAsOperator();
    void considerStarting();
    void start();
    void stop();
    void check(const Notice& notice);
    void bill();
    void stream();
    // `jump` is how far the clock was set while it was closed.
    void restartApp(Millis jump = 0);
    void send(const Input& input);
    void later(Slot slot, Millis delay, std::function<void()> act);
    void answer(Slot slot, const Report& report);
    void clear(Slot slot);

    void runRunner(Vm& vm);
    void runStage(Vm& vm);
    void runFlush(Vm& vm);
    void arrive(Vm& vm);
    [[nodiscard]] bool reachesStore(const Vm& vm) const;
    void beginFlush(Vm& vm, const Message& reason);
    void endJob(Vm& vm);
    void releaseItself(Vm& vm);

    void perform(const Order& order);
    void listMachines();
    void acquire(const order::Acquire& acquire);
    void mount(const QString& id, bool afterConsent);
    void submit(const order::Submit& submit);
    void follow(const order::Follow& follow);
    void cancel(const order::Cancel& cancel);
    void release(const QString& id);

    Vm* reach(const QString& id);
    Vm* find(const QString& id);
    [[nodiscard]] bool isOnline() const { return m_now >= m_onlineAt; }
    [[nodiscard]] bool isMirrored() const { return m_store != ColabStore::Drive; }
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    bool fault(int percent) { return m_now < m_calmAt && chance(percent); }
    void require(bool holds, const char* promise);

    QRandomGenerator m_random;
    ColabStore m_store;
    Policy m_policy;
    Supervisor m_supervisor;
    Millis m_now = 1'000'000;
    Millis m_calmAt;
    Millis m_onlineAt = 0;
    Millis m_appBackAt = 0;
    Millis m_operatorBackAt = 0;
    Millis m_rentEndsAt = 0;
    Millis m_flushWorksAt = 0;
    // Until then a mirror moves only a few bytes a second.
    Millis m_lineIsSlowUntil = 0;
    // What the PC's clock has been set by, and when the journal was last written by that clock.
    Millis m_skew = 0;
    Millis m_journalledAt = 0;
    SupervisorState m_journalled;
    QStringList m_manifestGpus{u"A100"_s, u"L4"_s};

    // What has been so since the last Start, for the promises to be held against.
    struct SinceStart {
        QStringList gpus;
        double hours = 0;
        int stops = 0;
        bool wasDisturbed = false;
        bool mayHaveEnded = false;
        bool wasLongAway = false;
        bool choseGpu = false;
        Millis askedAboutFlushAt = 0;
        bool gaveUpFlush = false;
        bool owesNotFlushed = false;
        bool wasToldOfLimit = false;
        bool keptFlushing = false;
        int fruitlessVms = 0;
        Millis billed = 0;
    } m_since;
    bool m_hasLostJournal = false;

    QList<Vm> m_vms;
    QList<Pending> m_pending;
    bool m_signedIn = true;
    int m_doneInStore = 0;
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
