#include "run/Driver.h"

#include "base/EnumNames.h"
#include "base/Files.h"
#include "run/ResultDownloader.h"

#include <QDebug>
#include <QFile>

namespace tasuki {

namespace {

constexpr std::chrono::milliseconds kBusyTick{200};
constexpr std::chrono::milliseconds kIdleTick{2000};

// A missing job is launched again under its id, unless it was heard from: then its folder has been
// lost, and another of that id would be followed from this one's position.
Input withLostJobAsDead(const Input& input, const RunHistory& history)
{
    using Why = report::FollowEnded::Why;
    const auto* ended = std::get_if<report::FollowEnded>(std::get_if<Report>(&input));
    const bool isLost = ended != nullptr && ended->why == Why::NoJob && history.events > 0;
    return isLost ? Input(Report{report::FollowEnded{Why::RunnerDied}}) : input;
}

} // namespace

Driver::Driver(RunKey key, RunContext context)
    : m_key(std::move(key)), m_context(std::move(context)), m_folder(m_context.target.home, m_key),
      m_journal(m_folder.journal()), m_frames(m_folder), m_lock(m_folder.lock())
{
    m_history.pipeline.target = m_key.target;
    // Never stale by age; a dead holder is noticed all the same.
    m_lock.setStaleLockTime(0);
    connect(&m_timer, &QTimer::timeout, this, &Driver::tick);
    catchUp();
}

bool Driver::isBusy() const
{
    return m_supervisor ? m_supervisor->isBusy() : m_history.state.isActive();
}

bool Driver::isDrivenElsewhere() const
{
    if (m_lock.isLocked() || !m_history.state.isActive()) {
        return false;
    }
    QLockFile probe(m_folder.lock());
    probe.setStaleLockTime(0);
    return !probe.tryLock();
}

std::optional<Prompt> Driver::prompt() const
{
    return m_supervisor ? m_supervisor->prompt() : std::nullopt;
}

Policy Driver::policy() const
{
    Policy policy = m_context.policy;
    policy.rented = traitsOf(m_key.target).rented;
    policy.store = storeOf(m_history.pipeline).traits();
    return policy;
}

void Driver::attend()
{
    m_timer.start(kBusyTick);
    QTimer::singleShot(0, this, &Driver::tick);
}

bool Driver::reserve()
{
    m_reserved = takeCharge() && m_supervisor->canStart();
    return m_reserved;
}

void Driver::cancelReservation()
{
    m_reserved = false;
    letGoIfIdle();
}

void Driver::start(const Project& project, const PlanOptions& options)
{
    m_context.policy.patience = qRound64(options.holdSeconds * 1000);
    QFile::remove(m_folder.stopRequest());
    std::ignore = write(RunHistory::startEntry(project, options.selection));
    replaceTarget();
    // Its commands died with the old target, so the supervisor starts from its journalled state
    // alone too.
    m_supervisor = std::make_unique<Supervisor>(policy(), m_supervisor->state());
    m_timer.start(kBusyTick);
    m_reserved = false;
    send(input::Start{options.start, project.pipeline.gpus, project.pipeline.limits});
}

void Driver::stop()
{
    if (takeCharge()) {
        send(input::Stop{});
    } else if (m_history.state.isActive()) {
        std::ignore = writeFile(m_folder.stopRequest(), {});
    }
}

void Driver::endLeftovers()
{
    if (m_target != nullptr && !m_history.state.job().isEmpty()) {
        m_target->raiseFlag(m_history.state.machine(), m_history.state.job() + u".tidy"_s,
                            [](bool) {});
    }
}

void Driver::send(const Input& input)
{
    if (!takeCharge()) {
        return;
    }
    const Decisions decisions =
        m_supervisor->handle(withLostJobAsDead(input, m_history), m_clock.now());
    Expected<void> journalled;
    if (m_supervisor->state() != m_history.state) {
        journalled = write(RunHistory::stateEntry(m_supervisor->state()), true);
    }
    for (const Notice& notice : decisions.notices) {
        qInfo().noquote() << m_key.id() << nameOf(notice.message.code) << notice.message.args;
        std::ignore = write(RunHistory::noticeEntry(notice));
    }
    for (const Order& order : decisions.orders) {
        perform(order, journalled);
    }
    const bool isRoutine =
        std::holds_alternative<input::Tick>(input) || std::holds_alternative<input::Signal>(input);
    if (!isRoutine || !decisions.orders.isEmpty() || !decisions.notices.isEmpty()) {
        emit changed();
    }
    letGoIfIdle();
}

void Driver::perform(Order order, const Expected<void>& journalled)
{
    const bool rents = std::holds_alternative<order::Acquire>(order);
    const auto* submit = std::get_if<order::Submit>(&order);
    if (rents && !journalled) {
        // A VM that a restarted app would know nothing of must not be rented.
        refuse(order, journalled.error());
        return;
    }
    if ((rents || (submit != nullptr && !submit->windDown)) &&
        !m_history.pipeline.secrets.isEmpty() && !traitsOf(m_key.target).hasOwnSecrets) {
        performWithSecrets(order);
        return;
    }
    if (auto* follow = std::get_if<order::Follow>(&order)) {
        follow->events = m_history.events;
        follow->offset = m_frames.offset(m_history);
    }
    m_abandonments += std::holds_alternative<order::Abandon>(order) ? 1 : 0;
    m_target->perform(order);
}

// Also before renting: a VM is no use to a job that cannot be submitted.
void Driver::performWithSecrets(const Order& order)
{
    const QStringList names = m_history.pipeline.secrets;
    const auto proceed = [this, names, order,
                          before = m_abandonments](const Secrets::Values& values) {
        if (m_abandonments != before || m_target == nullptr) {
            return;
        }
        if (const QStringList missing = namesWithoutValue(names, values); !missing.isEmpty()) {
            refuse(order, {Code::MissingSecret, {missing.join(u", ")}});
            return;
        }
        Order complete = order;
        if (auto* submit = std::get_if<order::Submit>(&complete)) {
            submit->secrets = values;
        }
        m_target->perform(complete);
    };
    m_context.secrets->fetch(names, m_target, proceed);
}

void Driver::refuse(const Order& order, const Message& why)
{
    Report refusal = report::SubmitEnded{.refusal = why};
    if (std::holds_alternative<order::Acquire>(order)) {
        refusal =
            report::AcquireEnded{.result = report::AcquireEnded::Result::NotTried, .problem = why};
    }
    QTimer::singleShot(0, m_target, [this, refusal] { send(refusal); });
}

void Driver::tick()
{
    if (!m_supervisor) {
        const bool wasActive = m_history.state.isActive();
        catchUp();
        if (!m_history.state.isActive() && wasActive) {
            emit becameIdle();
        }
    }
    m_timer.setInterval(isBusy() ? kBusyTick : kIdleTick);
    if (!isBusy() || m_reserved) {
        return;
    }
    if (takeCharge() && QFile::remove(m_folder.stopRequest())) {
        send(input::Stop{});
    } else if (m_supervisor) {
        send(input::Tick{});
    } else if (!m_history.openAttempt.isEmpty()) {
        emit logGrew(m_history.openStage, m_history.openAttempt);
    }
}

void Driver::catchUp()
{
    const auto entries = m_journal.readNew();
    m_problem = entries ? std::nullopt : std::optional(entries.error());
    if (entries && !entries->isEmpty()) {
        for (const QJsonObject& entry : *entries) {
            replay(entry);
        }
        emit changed();
    }
}

bool Driver::takeCharge()
{
    if (m_supervisor) {
        return true;
    }
    if (m_problem || !m_lock.tryLock()) {
        return false;
    }
    catchUp();
    if (m_problem) {
        m_lock.unlock();
        return false;
    }
    m_supervisor = std::make_unique<Supervisor>(policy(), m_history.state);
    replaceTarget();
    return true;
}

void Driver::replaceTarget()
{
    if (m_target != nullptr) {
        m_target->disconnect(this);
        m_target->deleteLater();
    }
    const TargetContext context{m_folder.relativePath(),
                                m_history.root,
                                m_history.pipeline.highMem,
                                m_key.download.isWanted() ? m_key.id().toLatin1() : QByteArray(),
                                m_history.pipeline.targetConfig,
                                m_context.policy.client,
                                storeOf(m_history.pipeline).runnerArguments()};
    m_target = makeTarget(m_key.target, m_context.target, context).release();
    m_target->setParent(this);
    connect(m_target, &Target::reported, this, [this](const Report& report) { send(report); });
    connect(m_target, &Target::received, this, &Driver::receive);
    if (m_key.download.isWanted()) {
        auto* downloader = new ResultDownloader(*m_target, m_key.download.folder, m_folder.piece());
        connect(m_target, &Target::received, downloader,
                [this, downloader] { downloader->advance(m_history); });
        connect(downloader, &ResultDownloader::failed, this,
                [this](const Message& why) { send(input::Stop{why}); });
    }
}

void Driver::letGoIfIdle()
{
    if (!m_supervisor || m_supervisor->isBusy() || m_reserved) {
        return;
    }
    m_supervisor.reset();
    m_target->disconnect(this);
    std::exchange(m_target, nullptr)->deleteLater();
    m_lock.unlock();
    emit changed();
    emit becameIdle();
}

void Driver::receive(const Frame& frame)
{
    const FrameContents contents = m_frames.read(frame, m_history);
    for (const Input& input : contents.inputs) {
        send(input);
    }
    if (contents.problem) {
        std::ignore = write(RunHistory::noticeEntry({*contents.problem, true}));
    }
    if (contents.event) {
        std::ignore = write(RunHistory::eventEntry(*contents.event));
        emit changed();
    }
    if (contents.logGrew) {
        emit logGrew(m_history.openStage, m_history.openAttempt);
    }
}

// The history moves on even when the disk is full: the VM must still be followed and released.
Expected<void> Driver::write(QJsonObject entry, bool durably)
{
    entry[u"at"] = m_clock.now();
    auto written = m_journal.append(entry, durably);
    if (!written) {
        qWarning().noquote() << "Journal:" << written.error().args;
    }
    replay(entry);
    return written;
}

void Driver::replay(const QJsonObject& entry)
{
    const QString stage = m_history.openStage;
    const QString attempt = m_history.openAttempt;
    const qsizetype known = m_history.timeline.size();
    m_history.apply(entry);
    if (!attempt.isEmpty() && attempt != m_history.openAttempt) {
        emit logGrew(stage, attempt);
    }
    for (const TimelineEntry& news : m_history.timeline.mid(known)) {
        emit happened(news);
    }
}

} // namespace tasuki
