#include "platform/field/Facts.h"

#include "base/Overloaded.h"
#include "run/journal/RunnerEvent.h"

#include <QMetaEnum>

#include <algorithm>

namespace tasuki::field {

namespace {

using Assumption = Finding::Assumption;
using Verdict = Finding::Verdict;
using Why = Finding::Why;

struct Judgement {
    Verdict verdict = Verdict::NotTried;
    Why why = Why::EndedFirst;
};

constexpr Judgement kHeld{Verdict::Held, Why::Seen};

constexpr Judgement brokenBy(Why why)
{
    return {Verdict::Broken, why};
}

constexpr Judgement untriedFor(Why why)
{
    return {Verdict::NotTried, why};
}

// For a step of the run, which has endings of its own.
Judgement ofStep(const Facts& facts, bool wasSeen, const QList<Code>& failures)
{
    if (facts.ending && failures.contains(facts.ending->reason.code)) {
        return brokenBy(Why::Ending);
    }
    return wasSeen ? kHeld : Judgement();
}

Judgement ofRate(const Facts& facts)
{
    if (facts.rate > 0) {
        return kHeld;
    }
    return facts.notices.contains(Code::VmRented) ? brokenBy(Why::NoRate) : Judgement();
}

// Why the built-in browser showed nothing.
Judgement withoutBrowser(const Facts& facts)
{
    if (facts.routes.isEmpty()) {
        return facts.notices.contains(Code::DriveMounted) ? untriedFor(Why::NoConsentAsked)
                                                          : Judgement();
    }
    return untriedFor(facts.routes.contains(Route::Terminal) ? Why::NoWindow : Why::OtherBrowser);
}

bool wasApprovedInWindow(const Facts& facts)
{
    return facts.routes.contains(Route::WindowSeen) || facts.routes.contains(Route::WindowTold);
}

Judgement ofBuiltInBrowser(const Facts& facts)
{
    if (facts.wasBrowserRefused) {
        return brokenBy(Why::BrowserRefused);
    }
    return wasApprovedInWindow(facts) ? kHeld : withoutBrowser(facts);
}

Judgement ofBrowserRefusal(const Facts& facts)
{
    if (facts.wasBrowserRefused) {
        return kHeld;
    }
    return wasApprovedInWindow(facts) ? untriedFor(Why::NoRefusal) : withoutBrowser(facts);
}

Judgement ofConsentRedirect(const Facts& facts)
{
    if (facts.routes.contains(Route::WindowSeen)) {
        return kHeld;
    }
    return wasApprovedInWindow(facts) ? brokenBy(Why::RedirectUnseen) : withoutBrowser(facts);
}

Judgement ofEarlyAnswer(const Facts& facts)
{
    if (facts.earlyAnswer == Facts::EarlyAnswer::BroughtNewLink) {
        return kHeld;
    }
    if (facts.notices.contains(Code::DriveMounted)) {
        return untriedFor(Why::NoConsentAsked);
    }
    return facts.earlyAnswer == Facts::EarlyAnswer::Given
               ? ofStep(facts, false, {Code::MountFailed})
               : Judgement();
}

Judgement ofSelfRelease(const Facts& facts)
{
    if (!facts.wasDropDelivered) {
        return {};
    }
    if (facts.wasDropForced) {
        return brokenBy(Why::StillThere);
    }
    return facts.wasDropNoticed ? kHeld : Judgement();
}

// Only once Drive is mounted: until then the account, or a box left unticked, may be the cause.
Judgement ofLateGrant(const Facts& facts)
{
    if (!facts.hasMountedAgain) {
        return {};
    }
    switch (facts.lateGrant) {
    case Facts::LateGrant::Approved:
        return kHeld;
    case Facts::LateGrant::AskedAgain:
        return brokenBy(Why::AskedAgain);
    default:
        return untriedFor(Why::NoConsentAsked);
    }
}

Judgement ofSafeSurvives(const Facts& facts)
{
    if (!facts.wasDropNoticed) {
        return {};
    }
    if (!facts.wasAllCalledSafe) {
        return untriedFor(Why::NeverCalledSafe);
    }
    if (facts.hasLostStage || !facts.hasResumed.value_or(true)) {
        return brokenBy(Why::SafeWorkLost);
    }
    return facts.hasResumed.has_value() ? kHeld : Judgement();
}

Judgement ofRecovery(const Facts& facts)
{
    if (facts.wasDropNoticed && facts.isDrillDone) {
        return kHeld;
    }
    // These say nothing about recovering.
    const QList<Code> excuses{Code::RunStopped, Code::NobodyAnswered, Code::NoCapacity,
                              Code::Budget};
    const bool hasFailed =
        facts.wasDropNoticed && facts.ending && !excuses.contains(facts.ending->reason.code);
    return hasFailed ? brokenBy(Why::Ending) : Judgement();
}

Judgement ofFlush(const Facts& facts)
{
    if (facts.notices.contains(Code::FlushFailed)) {
        return brokenBy(Why::FlushFailed);
    }
    return facts.flushedBy ? kHeld : Judgement();
}

Judgement ofFlushProgram(const Facts& facts)
{
    const bool wasByLibrary = facts.flushedBy && *facts.flushedBy != u"program";
    return wasByLibrary ? brokenBy(Why::ByLibrary) : ofFlush(facts);
}

Judgement ofRelease(const Facts& facts)
{
    if (facts.notices.contains(Code::ReleaseFailed)) {
        return brokenBy(Why::StillListed);
    }
    return facts.notices.contains(Code::VmReleased) && !facts.mayHaveVm ? kHeld : Judgement();
}

Judgement judgementOf(Assumption id, const Facts& facts)
{
    switch (id) {
    case Assumption::Renting:
        return ofStep(facts, facts.notices.contains(Code::VmRented), {Code::RentFailed});
    case Assumption::Rate:
        return ofRate(facts);
    case Assumption::BuiltInBrowser:
        return ofBuiltInBrowser(facts);
    case Assumption::BrowserRefusal:
        return ofBrowserRefusal(facts);
    case Assumption::ConsentRedirect:
        return ofConsentRedirect(facts);
    case Assumption::EarlyAnswer:
        return ofEarlyAnswer(facts);
    case Assumption::Mount:
        return ofStep(facts, facts.notices.contains(Code::DriveMounted),
                      {Code::MountFailed, Code::UntrustedLink});
    case Assumption::DetachedJob:
        return ofStep(facts, facts.hasHeardStage, {Code::SubmitFailed, Code::NoProgress});
    case Assumption::SelfRelease:
        return ofSelfRelease(facts);
    case Assumption::DropNoticed:
        return facts.wasDropNoticed ? kHeld : Judgement();
    case Assumption::LateGrant:
        return ofLateGrant(facts);
    case Assumption::SafeSurvives:
        return ofSafeSurvives(facts);
    case Assumption::Recovery:
        return ofRecovery(facts);
    case Assumption::Flush:
        return ofFlush(facts);
    case Assumption::FlushProgram:
        return ofFlushProgram(facts);
    case Assumption::Release:
        return ofRelease(facts);
    case Assumption::PartialGrant:
        return untriedFor(Why::NeedsMistake);
    case Assumption::FullDrive:
        return untriedFor(Why::WouldFillDrive);
    case Assumption::GpuRefusal:
        return untriedFor(Why::NeedsGpu);
    case Assumption::Background:
        return untriedFor(Why::TakesHours);
    default:
        return {}; // A probe's, which has not reported.
    }
}

} // namespace

void Facts::takeEvent(const QJsonObject& json)
{
    std::visit(Overloaded{
                   [&](const event::AttemptStarted&) { isRemovalPending = isFolderGone = false; },
                   [&](const event::Noticed& it) {
                       isRemovalPending =
                           isRemovalPending || it.message.code == Code::FieldFolderRemoved;
                   },
                   [&](const event::Flushed&) {
                       // Nobody did it, if an earlier job had left nothing to flush.
                       if (const QString by = json[u"by"].toString(); !by.isEmpty()) {
                           flushedBy = by;
                       }
                       isFolderGone = isRemovalPending;
                   },
                   [](const auto& /*no evidence*/) {},
               },
               runnerEventFromJson(json));
}

QList<Finding> judge(const Facts& facts)
{
    QList<Finding> findings;
    for (int index = 0; index < QMetaEnum::fromType<Assumption>().keyCount(); ++index) {
        const auto id = static_cast<Assumption>(index);
        const auto probed = std::ranges::find(facts.probed, id, &Finding::id);
        const Judgement judgement = judgementOf(id, facts);
        findings << (probed != facts.probed.end() ? *probed
                                                  : Finding{id, judgement.verdict, judgement.why});
    }
    return findings;
}

qsizetype FieldReport::count(Verdict verdict) const
{
    return std::ranges::count(findings, verdict, &Finding::verdict);
}

Exit FieldReport::exit() const
{
    if (count(Verdict::Broken) > 0 && !mayHaveVm) {
        return Exit::Failed;
    }
    return ending.code == Code::RunFinished && !mayHaveVm ? Exit::Success : Exit::PersonNeeded;
}

} // namespace tasuki::field
