#pragma once

#include "host/ProcessSlot.h"
#include "platform/Keychain.h"
#include "platform/Settings.h"

namespace tasuki {

struct Checkup {
    Q_GADGET

public:
    enum class Part { Wsl, Distro, Python, Cli, SignIn, Keychain };
    Q_ENUM(Part)
    // Skipped: an earlier failure keeps it from being checked.
    enum class Outcome { Waiting, Ok, Failed, Skipped };
    Q_ENUM(Outcome)

    Part part = Part::Wsl;
    Outcome outcome = Outcome::Waiting;
    QString detail;
    std::optional<Message> problem;
    // Gives Cli and SignIn their names.
    TargetKind target = TargetKind::Colab;
    // About one that passed, and could be better.
    std::optional<Message> advice;

    // A run works without it.
    [[nodiscard]] bool isOptional() const { return part == Part::Keychain; }
    // What mends it but needs an administrator, for a person to run.
    [[nodiscard]] QString command() const;
};

// Checks, in order, what a run needs of this PC, and mends what it may. It rents nothing.
class Doctor : public QObject {
    Q_OBJECT

public:
    // With a pipeline on a server or Vertex AI, that target is checked in Colab's place.
    Doctor(Settings& settings, Keychain& keychain, const Pipeline& pipeline, QObject* parent);

    void examine();
    // These examine again when they end.
    void installCli();
    void signIn();
    void answerSignIn(const QString& code);

    [[nodiscard]] bool isBusy() const { return m_isBusy; }
    [[nodiscard]] const QList<Checkup>& checkups() const { return m_checkups; }
    [[nodiscard]] const QStringList& distros() const { return m_distros; }
    [[nodiscard]] bool hasFailed(Checkup::Part part) const;
    // The colab CLI has failed its check, or is newer than those tested.
    [[nodiscard]] bool offersPinnedCli() const;
    [[nodiscard]] bool isWell() const;
    [[nodiscard]] bool isForColab() const { return m_kind == TargetKind::Colab; }

signals:
    void changed();
    void finished();
    void installerSaid(const QString& line);
    void signInOffered(const QUrl& link);

private:
    void checkWsl();
    void checkPython();
    void checkTarget();
    void take(const Report& report);
    void checkKeychain();
    void pass(Checkup::Part part, const QString& detail = {},
              const std::optional<Message>& advice = {});
    void fail(Checkup::Part part, const Message& problem);
    [[nodiscard]] bool hasInstallFailed() const;
    ProcessSlot& newSlot();
    [[nodiscard]] TargetSettings target() const;

    Settings& m_settings;
    Keychain& m_keychain;
    TargetKind m_kind;
    TargetConfig m_targetConfig;
    QList<Checkup> m_checkups;
    QStringList m_distros;
    bool m_isBusy = false;
    // Why the last mending failed, which says more than the check that follows it.
    std::optional<Message> m_setback;
    ProcessSlot* m_slot = nullptr;
    Target* m_target = nullptr;
};

// WSL's default may be Docker's, and may change under a run, so one is chosen once and kept.
void settleDistro(Settings& settings, QObject* asker, const std::function<void()>& done);

} // namespace tasuki
