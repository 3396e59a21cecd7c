#include "platform/field/Drill.h"

#include "base/EnumNames.h"
#include "base/Files.h"
#include "base/Json.h"

#include <algorithm>

namespace tasuki::field {

namespace {

constexpr QStringView kDrillStage = u"drill";
constexpr QStringView kDropFlag = u"field-drop";
constexpr QStringView kGoOnFlag = u"field-go-on";
constexpr QByteArrayView kProbeMark = "@field ";

std::optional<Finding> findingFromJson(const QJsonObject& json)
{
    const auto id = fromName<Finding::Assumption>(json[u"id"].toString());
    const auto verdict = fromName<Finding::Verdict>(json[u"verdict"].toString());
    const auto why = fromName<Finding::Why>(json[u"why"].toString());
    if (!id || !verdict || !why) {
        return std::nullopt;
    }
    return Finding{*id, *verdict, *why, toStrings(json[u"args"])};
}

} // namespace

Drill::Drill(Run& run, const TargetSettings& settings, std::chrono::milliseconds patience)
    : m_run(run), m_patience(patience), m_journal(run.driver().folder().journal()),
      m_target(makeTarget(TargetKind::Colab, settings, {}))
{
    connect(&run.driver(), &Driver::happened, this, &Drill::take);
    connect(&run.driver(), &Driver::logGrew, this, &Drill::readLog);
    connect(&run.driver(), &Driver::changed, this, &Drill::review);
    connect(m_target.get(), &Target::reported, this, [this](const Report& report) {
        if (const auto* prepared = std::get_if<report::Prepared>(&report)) {
            m_isPrepared = !prepared->problem;
            m_isRaising = false;
        }
    });
    connect(&m_timer, &QTimer::timeout, this, &Drill::conduct);
    m_timer.start(200);
}

Facts Drill::facts() const
{
    const SupervisorState& state = m_run.history().state;
    Facts facts = m_facts;
    facts.ending = state.ending();
    facts.mayHaveVm = state.mayHaveVm();
    return facts;
}

bool Drill::isDue(const Prompt& prompt) const
{
    const bool isLateLink = m_facts.wasDropNoticed && prompt.kind == Prompt::Kind::Drive &&
                            (m_lateLinkAt == 0 || m_lateLinkAt == prompt.offeredAt);
    return !isEarlyLink(prompt) && (!isLateLink || prompt.expired);
}

void Drill::take(const TimelineEntry& entry)
{
    const auto* stage = std::get_if<StageState>(&entry.what);
    if (stage != nullptr && stage->id == kDrillStage) {
        m_facts.isDrillDone = stage->state == State::Done;
    } else if (stage != nullptr) {
        m_facts.hasLostStage =
            m_facts.hasLostStage || (m_facts.wasDropNoticed && stage->state != State::Done);
    }
    if (!std::holds_alternative<Notice>(entry.what)) {
        return;
    }
    const Code code = std::get<Notice>(entry.what).message.code;
    m_facts.notices << code;
    if (code == Code::SessionDropped && !m_droppedMachine.isEmpty()) {
        m_facts.wasDropNoticed = true;
        enter(Step::Recovering);
    } else if (code == Code::DriveMounted) {
        if (const auto route = std::exchange(m_route, std::nullopt)) {
            m_facts.routes << *route;
        }
        m_facts.hasMountedAgain = m_facts.wasDropNoticed;
        enter(m_facts.wasDropNoticed ? Step::Recovering : Step::Trying);
    }
}

// Whole each time, since it is a few lines long.
void Drill::readLog(const QString& /*stage*/, const QString& attempt)
{
    const QByteArray log = readFile(m_run.driver().folder().log(attempt)).value_or(QByteArray());
    for (const QByteArray& line : log.split('\n')) {
        if (!line.startsWith(kProbeMark)) {
            continue;
        }
        m_facts.hasHeardStage = true;
        const QJsonObject json = parseObject(line.sliced(kProbeMark.size()));
        const auto finding = findingFromJson(json);
        if (json.contains(u"drill")) {
            takeDrillWord(json[u"drill"].toString(), attempt);
        } else if (finding && std::ranges::count(m_facts.probed, finding->id, &Finding::id) == 0) {
            m_facts.probed << *finding;
        }
    }
}

void Drill::takeDrillWord(const QString& word, const QString& attempt)
{
    if (word == u"releasing") {
        m_facts.wasDropDelivered = true;
    } else if (word == u"refused") {
        // Not at once: a VM that is going may cut off the answer.
        m_deadline.setRemainingTime(m_patience / 6);
    } else if (std::exchange(m_waitingAttempt, attempt) != attempt) {
        m_deadline.setRemainingTime(m_patience);
        if (m_facts.wasDropNoticed && !m_facts.hasResumed.has_value()) {
            m_facts.hasResumed = word == u"resumed";
        }
    }
}

void Drill::review()
{
    const SupervisorState& state = m_run.history().state;
    m_machines << state.machine() << state.others.suspects;
    m_machines.removeDuplicates();
    m_facts.rate = std::max(m_facts.rate, state.budget.rate);
    for (const QJsonObject& entry : m_journal.readNew().value_or(QList<QJsonObject>())) {
        if (entry.contains(u"event")) {
            m_facts.takeEvent(entry[u"event"].toObject());
        }
    }
    reviewPrompt();
    if (state.isActive() && !state.isRunning()) {
        enter(Step::CleaningUp);
    }
}

void Drill::reviewPrompt()
{
    const auto prompt = m_run.driver().prompt();
    if (!prompt || prompt->kind != Prompt::Kind::Drive) {
        return;
    }
    if (prompt->answered && !m_route && !isEarlyLink(*prompt)) {
        m_route = Route::Terminal;
    }
    if (!m_facts.wasDropNoticed) {
        reviewEarlyLink(*prompt);
    } else if (!m_facts.hasMountedAgain) {
        reviewLateLink(*prompt);
    }
}

void Drill::reviewEarlyLink(const Prompt& prompt)
{
    using EarlyAnswer = Facts::EarlyAnswer;
    if (isEarlyLink(prompt)) {
        m_earlyLinkAt = prompt.offeredAt;
        enter(Step::AnsweringEarly);
    } else if (m_facts.earlyAnswer == EarlyAnswer::Given) {
        // Another VM's link shows nothing.
        const bool isSameVm = m_facts.notices.count(Code::VmRented) == 1;
        m_facts.earlyAnswer = isSameVm ? EarlyAnswer::BroughtNewLink : EarlyAnswer::None;
    }
}

void Drill::reviewLateLink(const Prompt& prompt)
{
    using LateGrant = Facts::LateGrant;
    m_lateLinkAt = m_lateLinkAt != 0 ? m_lateLinkAt : prompt.offeredAt;
    if (prompt.offeredAt == m_lateLinkAt) {
        m_facts.lateGrant =
            prompt.answered && prompt.expired ? LateGrant::Approved : LateGrant::HeldBack;
    } else if (m_facts.lateGrant == LateGrant::Approved) {
        m_facts.lateGrant = LateGrant::AskedAgain;
    }
    if (m_facts.lateGrant == LateGrant::HeldBack && prompt.offeredAt == m_lateLinkAt) {
        enter(prompt.expired ? Step::ApprovingLate : Step::HoldingLink);
    } else {
        enter(Step::Recovering);
    }
}

void Drill::conduct()
{
    Driver& driver = m_run.driver();
    if (const auto prompt = driver.prompt(); prompt && isEarlyLink(*prompt) && !prompt->answered) {
        m_facts.earlyAnswer = Facts::EarlyAnswer::Given;
        driver.send(input::Approve{});
    }
    // Nothing of the person's is on this VM, so nobody need be asked about a flush that fails.
    if (m_facts.notices.contains(Code::FlushFailed) && !std::exchange(m_hasGivenUpFlush, true)) {
        driver.send(input::ReleaseNow{});
    }
    conductDrop();
}

void Drill::conductDrop()
{
    const RunHistory& history = m_run.history();
    if (!history.state.isRunning() || m_waitingAttempt.isEmpty() ||
        m_waitingAttempt != history.openAttempt || m_isRaising) {
        return;
    }
    if (!m_isPrepared) {
        m_isRaising = true;
        m_target->perform(order::Prepare{});
    } else if (m_orderedAttempt != m_waitingAttempt && m_facts.wasDropNoticed) {
        raise(kGoOnFlag.toString());
    } else if (m_orderedAttempt != m_waitingAttempt) {
        if (isAllCalledSafe() || m_deadline.hasExpired()) {
            m_facts.wasAllCalledSafe = isAllCalledSafe();
            m_droppedMachine = history.state.machine();
            m_deadline.setRemainingTime(m_patience);
            enter(Step::Dropping);
            raise(kDropFlag.toString());
        }
    } else if (!m_facts.wasDropNoticed && m_deadline.hasExpired() && !history.signalIsLost) {
        // The stage is still heard, so its VM has not gone.
        m_facts.wasDropForced = true;
        m_deadline.setRemainingTime(m_patience);
        m_target->perform(order::Release{m_droppedMachine});
    }
}

void Drill::raise(const QString& flag)
{
    m_isRaising = true;
    m_target->raiseFlag(m_run.history().state.machine(), flag,
                        [this, flag, attempt = m_waitingAttempt](bool isDelivered) {
                            m_isRaising = false;
                            if (isDelivered) {
                                m_orderedAttempt = attempt;
                                m_facts.wasDropDelivered =
                                    m_facts.wasDropDelivered || flag == kDropFlag;
                            }
                        });
}

void Drill::enter(Step step)
{
    if (std::exchange(m_step, step) != step) {
        emit stepped();
    }
}

bool Drill::isEarlyLink(const Prompt& prompt) const
{
    return !m_facts.wasDropNoticed && prompt.kind == Prompt::Kind::Drive &&
           (m_earlyLinkAt == 0 || m_earlyLinkAt == prompt.offeredAt);
}

bool Drill::isAllCalledSafe() const
{
    return std::ranges::all_of(m_run.history().pipeline.stages, [this](const Stage& stage) {
        const StageState::Saved saved = m_run.history().states.value(stage.id).saved;
        return stage.id == kDrillStage ? saved.checkpointOnDrive > 0
                                       : saved.upload == Upload::OnDrive;
    });
}

} // namespace tasuki::field
