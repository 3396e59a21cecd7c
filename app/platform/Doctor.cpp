#include "platform/Doctor.h"

#include "base/Files.h"
#include "base/Overloaded.h"
#include "host/HostProbe.h"
#include "host/Wsl.h"

namespace tasuki {

using Part = Checkup::Part;
using Outcome = Checkup::Outcome;

QString Checkup::command() const
{
    switch (problem.value_or(advice.value_or(Message())).code) {
    case Code::NoWsl:
        return u"wsl --install"_s;
    case Code::NoVirtualisation:
        return u"wsl --install --no-distribution"_s;
    case Code::NoDistro:
        return u"wsl --install -d Ubuntu"_s;
    case Code::NoPython:
    case Code::NoVenv:
        return u"sudo apt update && sudo apt install -y python3 python3-venv"_s;
    default:
        return {};
    }
}

// A local pipeline needs only the first checks, and the sample must still lead on to Colab's.
Doctor::Doctor(Settings& settings, Keychain& keychain, const Pipeline& pipeline, QObject* parent)
    : QObject(parent), m_settings(settings), m_keychain(keychain),
      m_kind(pipeline.target == TargetKind::Local ? TargetKind::Colab : pipeline.target),
      m_targetConfig(pipeline.targetConfig)
{
}

void Doctor::examine()
{
    m_isBusy = true;
    m_checkups = {{.part = Part::Cli, .target = m_kind},
                  {.part = Part::SignIn, .target = m_kind},
                  {Part::Keychain}};
    if (m_kind == TargetKind::Ssh) {
        newSlot();
        checkTarget();
    } else if (target().host.wsl.isEmpty()) {
        m_checkups.prepend({Part::Python});
        checkPython();
    } else {
        m_checkups = QList<Checkup>{{Part::Wsl}, {Part::Distro}, {Part::Python}} + m_checkups;
        checkWsl();
    }
    emit changed();
}

void Doctor::checkWsl()
{
    wsl::listDistros(newSlot(), [this](const Expected<QStringList>& distros) {
        m_distros = distros.value_or(QStringList());
        if (!distros && distros.error().code != Code::NoDistro) {
            fail(Part::Wsl, distros.error());
            return;
        }
        pass(Part::Wsl);
        if (distros && target().host.distro.isEmpty()) {
            m_settings.setText(Settings::kDistro, m_distros.constFirst());
        }
        const QString chosen = target().host.distro;
        if (m_distros.contains(chosen, Qt::CaseInsensitive)) {
            pass(Part::Distro, chosen);
            checkPython();
        } else {
            fail(Part::Distro, distros
                                   ? Message{Code::UnknownDistro, {chosen, m_distros.join(u", ")}}
                                   : distros.error());
        }
    });
}

void Doctor::checkPython()
{
    probeHost(newSlot(), target().host, {m_settings.home()},
              [this](const Expected<HostFacts>& facts) {
                  if (!facts) {
                      const bool isWsls =
                          facts.error().code != Code::NoPython && !target().host.wsl.isEmpty();
                      fail(isWsls ? Part::Distro : Part::Python, facts.error());
                      return;
                  }
                  pass(Part::Python, facts->python);
                  checkTarget();
              });
}

void Doctor::checkTarget()
{
    m_target = makeTarget(m_kind, target(), {.targetConfig = m_targetConfig, .client = u"none"_s})
                   .release();
    m_target->setParent(m_slot);
    connect(m_target, &Target::reported, this, &Doctor::take);
    m_target->perform(order::Prepare{});
}

void Doctor::take(const Report& report)
{
    std::visit(
        Overloaded{
            [&](const report::Prepared& it) {
                if (it.problem) {
                    fail(Part::Cli, *it.problem);
                    return;
                }
                // If installing the pinned one has just failed, that is the news.
                pass(Part::Cli, it.version,
                     it.advice && hasInstallFailed() ? std::exchange(m_setback, {}) : it.advice);
                m_target->perform(order::ListMachines{});
            },
            [&](const report::MachinesListed&) {
                m_target->identify([this](const QString& account) {
                    pass(Part::SignIn, account);
                    checkKeychain();
                });
            },
            [&](const report::ListingFailed& it) {
                fail(Part::SignIn,
                     it.problem.value_or(it.needsSignIn ? Message{Code::NotSignedIn}
                                                        : Message{Code::Unreachable, {it.detail}}));
            },
            [&](const report::SignInOffered& it) { emit signInOffered(it.link); },
            [&](const report::SignInEnded& it) {
                m_setback = it.ok ? it.problem : it.problem.value_or(Message{Code::SignInFailed});
                examine();
            },
            [](const auto& /*about a run*/) {},
        },
        report);
}

void Doctor::checkKeychain()
{
    const QString name = u"doctor-probe"_s;
    m_keychain.store(name, randomId(), m_slot, [this, name](const Expected<void>& stored) {
        m_keychain.store(name, {}, m_slot, [this, stored](const Expected<void>&) {
            m_checkups.last() = stored
                                    ? Checkup{Part::Keychain, Outcome::Ok}
                                    : Checkup{Part::Keychain, Outcome::Failed, {}, stored.error()};
            m_isBusy = false;
            m_setback.reset();
            emit changed();
            emit finished();
        });
    });
}

void Doctor::installCli()
{
    const Command command{
        .argv = {u"python3"_s, u"-I"_s, FileArgument{u"install.py"_s}, kTestedColabCli.toString()},
        .files = {{u"install.py"_s, readResource(u":/host/install_cli.py"_s)}}};
    m_isBusy = true;
    const Process* process = newSlot().start(command, [this](const ProcessResult& result) {
        constexpr int kNoVenv = 3;
        if (result.succeeded()) {
            m_settings.setText(Settings::kColabProgram,
                               QString::fromUtf8(result.output.trimmed().split('\n').constLast()));
        } else {
            m_setback = result.hostFault.value_or(
                Message{result.status == kNoVenv ? Code::NoVenv : Code::InstallFailed,
                        {result.lastWords()}});
        }
        examine();
    });
    connect(process, &Process::line, this,
            [this](const QByteArray& line) { emit installerSaid(QString::fromUtf8(line)); });
    emit changed();
}

void Doctor::signIn()
{
    m_target->perform(order::SignIn{});
}

void Doctor::answerSignIn(const QString& code)
{
    m_target->perform(order::AnswerSignIn{code});
}

bool Doctor::hasFailed(Part part) const
{
    return std::ranges::any_of(m_checkups, [part](const Checkup& it) {
        return it.part == part && it.outcome == Outcome::Failed;
    });
}

bool Doctor::offersPinnedCli() const
{
    return isForColab() && std::ranges::any_of(m_checkups, [](const Checkup& it) {
               return it.part == Part::Cli && (it.problem || it.advice);
           });
}

bool Doctor::hasInstallFailed() const
{
    return m_setback && (m_setback->code == Code::InstallFailed || m_setback->code == Code::NoVenv);
}

bool Doctor::isWell() const
{
    return std::ranges::count(m_checkups, Outcome::Ok, &Checkup::outcome) == m_checkups.size();
}

void Doctor::pass(Part part, const QString& detail, const std::optional<Message>& advice)
{
    *std::ranges::find(m_checkups, part, &Checkup::part) = {part, Outcome::Ok, detail,
                                                            {},   m_kind,      advice};
    emit changed();
}

void Doctor::fail(Part part, const Message& problem)
{
    for (Checkup& checkup : m_checkups) {
        if (checkup.part == part) {
            checkup = {part, Outcome::Failed, {}, m_setback.value_or(problem), m_kind};
        } else if (checkup.part > part && checkup.part != Part::Keychain) {
            checkup.outcome = Outcome::Skipped;
        }
    }
    checkKeychain();
}

// The distribution may have changed, and whatever the last one still says is withdrawn with it.
ProcessSlot& Doctor::newSlot()
{
    if (m_target != nullptr) {
        std::exchange(m_target, nullptr)->disconnect(this);
    }
    if (m_slot != nullptr) {
        m_slot->abandon();
        m_slot->deleteLater();
    }
    m_slot = new ProcessSlot(target().host);
    m_slot->setParent(this);
    return *m_slot;
}

TargetSettings Doctor::target() const
{
    return m_settings.runContext(nullptr).target;
}

void settleDistro(Settings& settings, QObject* asker, const std::function<void()>& done)
{
    const Host host = settings.runContext(nullptr).target.host;
    if (host.wsl.isEmpty() || !host.distro.isEmpty()) {
        done();
        return;
    }
    auto* slot = new ProcessSlot(host);
    slot->setParent(asker);
    wsl::listDistros(*slot, [slot, &settings, done](const Expected<QStringList>& distros) {
        if (distros) {
            settings.setText(Settings::kDistro, distros->first());
        }
        slot->deleteLater();
        done();
    });
}

} // namespace tasuki
