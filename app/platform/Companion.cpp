#include "platform/Companion.h"

#include "base/EnumNames.h"
#include "platform/Webhook.h"
#include "words/Words.h"

#include <QNetworkAccessManager>

namespace tasuki {

namespace {

// Someone who pressed Start this recently is still there.
constexpr Millis kJustStarted = 60'000;

} // namespace

Companion::Companion(Keychain& keychain, QObject* parent) : QObject(parent), m_keychain(keychain) {}

void Companion::watch(Run* run)
{
    connect(&run->driver(), &Driver::changed, this, [this, run] { review(run); });
    connect(&run->driver(), &Driver::happened, this,
            [this, run](const TimelineEntry& entry) { reviewWarning(run, entry); });
}

void Companion::review(Run* run)
{
    const Supervisor* supervisor = run->driver().supervisor();
    const Record& record = run->record();
    const Memory& memory = record.memory;
    const bool wasDriven = m_driven.remove(run);
    if (supervisor != nullptr && memory.active) {
        m_driven << run;
    }
    m_awake.set(!m_driven.isEmpty());
    if (!wasDriven && !m_driven.contains(run)) {
        return;
    }

    const QString needsYou = tr("%1 needs you").arg(Words::nameOf(*run));
    if (const auto prompt = supervisor != nullptr ? supervisor->prompt() : std::nullopt) {
        const bool isFirst =
            memory.serial <= 1 && prompt->offeredAt < record.startedAt + kJustStarted;
        const bool isSignIn = prompt->kind == Prompt::Kind::SignIn;
        if (!isFirst) {
            callOnce(run, (isSignIn ? u"sign-in "_s : u"consent "_s) + memory.machine, needsYou,
                     isSignIn
                         ? tr("Sign the colab CLI in to Google.")
                         : Words::sentences({tr("Approve Drive for a new VM to go on."),
                                             Words::whatIsSafe(run->pipeline(), run->states())}));
        }
    }
    // Bad news goes out while the VM is still held; good news once it is released.
    if (memory.ending && memory.ending->reason.code != Code::RunStopped &&
        (!memory.ending->ok() || !memory.active)) {
        const bool hasFailed = memory.ending->reason.code == Code::StageFailed;
        const QString bad = hasFailed ? tr("%1 failed").arg(Words::nameOf(*run)) : needsYou;
        callOnce(run, u"ending"_s,
                 memory.ending->ok() ? tr("%1 finished").arg(Words::nameOf(*run)) : bad,
                 Words::inFull(Words::titled(memory.ending->reason, run->pipeline())));
    }
}

void Companion::reviewWarning(Run* run, const TimelineEntry& entry)
{
    const auto* notice = std::get_if<Notice>(&entry.what);
    const QList<Code> costly{Code::OrphanVm, Code::ReleaseFailed, Code::Stalled,
                             Code::EphemeralWrite};
    if (notice != nullptr && run->driver().supervisor() != nullptr &&
        costly.contains(notice->message.code)) {
        callOnce(run, nameOf(notice->message.code) + notice->message.args.value(0),
                 tr("%1 needs you").arg(Words::nameOf(*run)),
                 Words::inFull(Words::titled(notice->message, run->pipeline())));
    }
}

void Companion::callOnce(Run* run, const QString& occasion, const QString& title,
                         const QString& text)
{
    const QString key = run->record().memory.start + occasion;
    if (!m_occasions.contains(key)) {
        m_occasions << key;
        deliver({title, text});
        emit called(run, {title, text});
    }
}

void Companion::deliver(const Call& call)
{
    ++m_deliveries;
    m_keychain.fetch(
        {kWebhookSecret.toString()}, this, [this, call](const Secrets::Values& values) {
            const auto address = webhookAddress(values.value(kWebhookSecret.toString()));
            if (!address) {
                endDelivery(values.isEmpty() ? Expected<void>() : tl::unexpected(address.error()));
                return;
            }
            m_network = m_network != nullptr ? m_network : new QNetworkAccessManager(this);
            postToWebhook(*m_network, *address, call.title + u'\n' + call.text,
                          [this](const Expected<void>& result) { endDelivery(result); });
        });
}

void Companion::afterDelivery(const std::function<void()>& done)
{
    if (m_deliveries == 0) {
        done();
    } else {
        m_afterDelivery = done;
    }
}

void Companion::endDelivery(const Expected<void>& result)
{
    if (result) {
        emit delivered();
    } else {
        emit failed(result.error());
    }
    if (--m_deliveries == 0 && m_afterDelivery) {
        std::exchange(m_afterDelivery, {})();
    }
}

} // namespace tasuki
