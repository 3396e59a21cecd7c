#pragma once

#include "run/supervisor/Inputs.h"

namespace tasuki {

struct Policy {
    // Names this run's machines.
    QString client;
    // How long a VM is paid for while nobody answers.
    Millis patience = 600'000;
    // Whether a VM waits that long after a failure, so that a retry needs no new consent.
    bool holdsAfterFailure = false;
    // How long the VM waits for consent.
    Millis linkLife = 120'000;
    bool rented = true;
    bool hasDrive = true;
};

enum class Phase { Idle, Preparing, Renting, Mounting, Submitting, Following, Holding, Releasing };

// A link that a person must act on.
struct Prompt {
    enum class Kind { SignIn, Drive };

    Kind kind = Kind::Drive;
    QUrl link;
    Millis offeredAt = 0;
    bool expired = false;
    // They have answered, and the answer is being checked.
    bool answered = false;
    bool witnessed = false;
};

struct Notice {
    Message message;
    bool isWarning = false;
};

struct Decisions {
    QList<Order> orders;
    QList<Notice> notices;
};

// All recovery policy, as a pure state machine: inputs and time go in, orders come out.
//
// After each input, advance() gives the one order that the state calls for. Nothing is assumed
// across a failure: the machine becomes unconfirmed, and only a survey confirms it again.
class Supervisor {
public:
    Supervisor(Policy policy, SupervisorState state);

    Decisions handle(const Input& input, Millis now);

    [[nodiscard]] const SupervisorState& state() const { return m_state; }
    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] bool isBusy() const { return m_state.active || !m_evicting.isEmpty(); }
    [[nodiscard]] bool canStart() const { return !isBusy() || m_state.holdUntil != 0; }
    [[nodiscard]] std::optional<Prompt> prompt() const { return m_signIn ? m_signIn : m_consent; }
    [[nodiscard]] bool hasNoSignal() const { return m_noSignal; }
    [[nodiscard]] Millis retryAt() const { return m_retryAt; }
    // When the VM is released unless a person acts; 0 when it is not waiting for one.
    [[nodiscard]] Millis releaseAt() const;

private:
    enum class Work { None, Prepare, Acquire, Mount, Submit, Follow, Release };

    // Supervisor.cpp: the course of a run
    void on(const input::Tick& tick);
    void on(const input::Start& start);
    void on(const input::Stop& stop);
    void on(const input::ReleaseNow& release);
    void on(const Report& report);
    void on(const report::Prepared& prepared);
    void on(const report::Noticed& noticed);
    [[nodiscard]] double secondsLeft() const;
    void advance();
    void advanceWithMachine();
    void windUp();
    void begin(Work work, Phase phase, const Order& order);
    void abandonWork();
    void end(const Message& reason, bool flushed = true);
    void finish();
    void note(Code code, const QStringList& args = {});
    void warn(Code code, const QStringList& args = {});

    // SupervisorMachines.cpp: renting, surveying and releasing
    void on(const report::MachinesListed& listed);
    void on(const report::ListingFailed& failed);
    void on(const report::AcquireEnded& ended);
    void on(const report::ReleaseEnded& ended);
    void on(const input::StopSuspects& stop);
    void on(const input::DisownSuspects& disown);
    void surveyIfDue(Millis interval);
    void settleIntent(const QList<Machine>& machines);
    void accountForOthers(const QList<Machine>& machines);
    void acquire(const QList<Machine>& machines);
    void chooseNextGpu();
    void machineIsAlive();
    void rememberAlive();
    void machineIsGone();
    [[nodiscard]] bool wantsMachine() const;
    [[nodiscard]] QString namePrefix() const;

    // SupervisorConsent.cpp: sign-in and Drive consent
    void on(const report::SignInOffered& offered);
    void on(const report::SignInEnded& ended);
    void on(const report::ConsentOffered& offered);
    void on(const report::MountEnded& ended);
    void on(const input::Approve& approve);
    void on(const input::Deny& deny);
    void mount();
    void watchConsent();
    void withdrawSignIn();

    // SupervisorJob.cpp: the runner
    void on(const report::SubmitEnded& ended);
    void on(const report::FollowEnded& ended);
    void on(const report::CancelEnded& ended);
    void on(const input::Signal& signal);
    void on(const input::Progress& progress);
    void on(const input::StageFailed& failed);
    void on(const input::JobFinished& finished);
    void submit(bool windDown);
    void follow();
    void watchJob();
    void restartJob(Code why);
    void loseSignal();
    void regainSignal();

    Policy m_policy;
    SupervisorState m_state;
    Decisions m_decisions;
    Millis m_now = 0;
    Phase m_phase = Phase::Idle;
    Work m_work = Work::None;
    Millis m_retryAt = 0;
    bool m_prepared = false;
    bool m_noSignal = false;

    bool m_surveying = false;
    // What a survey shows is as old as the question, which a sleep can leave far behind.
    Millis m_surveyAskedAt = 0;
    Millis m_surveyedAt = 0;
    int m_surveyFailures = 0;
    // Told to the operator since surveys began to fail.
    QList<Code> m_surveyCauses;
    QStringList m_evicting;
    bool m_releaseUnproved = false;
    int m_releases = 0;
    report::AcquireEnded m_acquired;
    Millis m_acquireEndedAt = 0;
    qsizetype m_gpuIndex = 0;
    QStringList m_rejectedGpus;
    int m_rentRounds = 0;
    int m_rentFailures = 0;

    bool m_signingIn = false;
    std::optional<Prompt> m_signIn;
    std::optional<Prompt> m_consent;
    Millis m_waitingSince = 0;

    // What is known of the current machine; forgotten with it.
    struct MachineState {
        bool confirmed = false;
        Millis aliveAt = 0;
        Millis endedAt = 0;
        bool mounted = false;
        int mountFailures = 0;
        int approvals = 0;
        int submitFailures = 0;
        int restarts = 0;
        int windDowns = 0;
        Millis mountHeardAt = 0;

        bool jobIsMissing = false;
        bool takeOver = true;
        bool heard = false;
        Millis followedAt = 0;
        Millis signalAt = 0;
        bool cancelling = false;
        bool cancelled = false;
        Millis cancelAt = 0;
    } m_vm;
};

} // namespace tasuki
