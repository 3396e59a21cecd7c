#include "platform/field/FieldText.h"

#include "base/EnumNames.h"
#include "base/Files.h"
#include "base/Json.h"
#include "messages/Language.h"
#include "messages/Messages.h"
#include "platform/DiagnosticReport.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QSysInfo>

#include <algorithm>

namespace tasuki::field {

namespace {

// More than a diagnostic report does: a link's host may hold a VM's endpoint.
QString maskedWholly(QString text, const FieldReport& report)
{
    static const QRegularExpression identifier(
        uR"re(\b(?:https?|wss?)://\S+|[\w.+\-]{1,64}@[\w.\-]+|\bhost='[^']*'|/tun/m/\S+)re"_s);
    return maskedForSharing(text.replace(identifier, u"***"_s), report.identifiers);
}

} // namespace

QString FieldText::offer()
{
    return QStringList{
        tr("The field check tries what Tasuki assumes of Colab and Drive, with your account. It rents a VM without a GPU, drops it on purpose, and recovers on a second one. You approve Drive once for each."),
        tr("It takes about ten minutes, and stops after thirty. At a reported 0.08 compute units an hour, it costs at most 0.04 units, which is less than one US cent."),
        tr("It writes about 30 MB in a new folder in My Drive, and removes that folder. Some of it stays in Drive's Trash. The report names no account, token, link or VM, and is sent nowhere.")}
        .join(u"\n\n"_s);
}

QString FieldText::of(Drill::Step step)
{
    switch (step) {
    case Drill::Step::Renting:
        return tr("Renting a VM without a GPU.");
    case Drill::Step::AnsweringEarly:
        return tr("Answering the first link without approving it, on purpose. Yours follows.");
    case Drill::Step::Trying:
        return tr("Trying the VM and Drive. This takes a few minutes.");
    case Drill::Step::Dropping:
        return tr("Dropping the VM on purpose, in mid-stage.");
    case Drill::Step::HoldingLink:
        return tr(
            "Letting the new VM's link expire on purpose. In about two minutes you are asked to approve it all the same.");
    case Drill::Step::ApprovingLate:
        return tr(
            "The link has now expired, as intended. Approve it all the same, and do not ask for a new one.");
    case Drill::Step::Recovering:
        return tr("Recovering on a new VM.");
    case Drill::Step::CleaningUp:
        return tr("Cleaning up, and releasing the VM.");
    }
    return {};
}

QString FieldText::stoppingEarlierCheck()
{
    return tr("Stopping an earlier field check that was cut off.");
}

QString FieldText::of(Finding::Assumption id)
{
    using Id = Finding::Assumption;
    switch (id) {
    case Id::Renting:
        return tr("A VM can be rented, and is listed by its name");
    case Id::Rate:
        return tr("Colab says what a VM costs");
    case Id::BuiltInBrowser:
        return tr("Google accepts the built-in browser");
    case Id::BrowserRefusal:
        return tr("A page that refuses that browser is recognised");
    case Id::ConsentRedirect:
        return tr("Consent ends at the address that Tasuki watches for");
    case Id::EarlyAnswer:
        return tr("An answer before the approval brings a new link");
    case Id::Mount:
        return tr("Drive mounts, and can be told from a plain folder");
    case Id::DetachedJob:
        return tr("A job runs outside the kernel, and can be followed");
    case Id::WaitingCell:
        return tr("A cell keeps executing after its client has gone");
    case Id::PrivateView:
        return tr("A rehearsal can be given a private view of Drive");
    case Id::ObservedWrites:
        return tr("What a stage writes anywhere on Drive can be observed");
    case Id::UploadHints:
        return tr("Drive's file attributes say when a file is uploaded");
    case Id::FreeSpace:
        return tr("Drive reports its free space");
    case Id::Overwriting:
        return tr("Overwriting a file in place takes no more room");
    case Id::Truncating:
        return tr("Emptying a file before deleting it frees its room");
    case Id::Trash:
        return tr("A file that is merely deleted goes on taking room");
    case Id::SelfRelease:
        return tr("A VM can release itself");
    case Id::DropNoticed:
        return tr("A dropped VM leaves the list, and Tasuki notices");
    case Id::LateGrant:
        return tr("Consent counts after the VM has stopped waiting");
    case Id::SafeSurvives:
        return tr("What Tasuki calls safe survives a drop");
    case Id::Recovery:
        return tr("The run goes on to its end on a new VM");
    case Id::Flush:
        return tr("Drive can be flushed from outside the kernel");
    case Id::FlushProgram:
        return tr("Drive's own program does that flush");
    case Id::Release:
        return tr("A released VM leaves the list");
    case Id::PartialGrant:
        return tr("A grant with a box left unticked is refused, and recognised");
    case Id::FullDrive:
        return tr("A full Drive refuses writes, or stops uploading");
    case Id::GpuRefusal:
        return tr("A refused GPU is reported in a form that Tasuki knows");
    case Id::Background:
        return tr("With Pro+, an executing cell keeps an unwatched VM");
    }
    return {};
}

QString FieldText::of(Finding::Verdict verdict)
{
    switch (verdict) {
    case Finding::Verdict::Held:
        return tr("Held");
    case Finding::Verdict::Broken:
        return tr("Broken");
    case Finding::Verdict::NotTried:
        return tr("Not tried");
    }
    return {};
}

QString FieldText::of(Finding::Why why)
{
    using Reason = Finding::Why;
    switch (why) {
    case Reason::Seen:
    case Reason::Ending:
        break;
    case Reason::EndedFirst:
        return tr("The check ended before this.");
    case Reason::Error:
        return tr("It failed with: %1");
    case Reason::NoRate:
        return tr("Colab gave no rate, or a rate of 0.");
    case Reason::NoWindow:
        return tr("A terminal has no built-in browser. Run the check from the set-up assistant.");
    case Reason::OtherBrowser:
        return tr("The page was opened in another browser.");
    case Reason::BrowserRefused:
        return tr("Google refused it, so Tasuki uses your browser.");
    case Reason::NoRefusal:
        return tr("Google did not refuse it.");
    case Reason::RedirectUnseen:
        return tr("Tasuki had to be told of the approval.");
    case Reason::NoConsentAsked:
        return tr("No consent was needed for this.");
    case Reason::NotFollowed:
        return tr("The PC was not following the VM at the time.");
    case Reason::CellEnded:
        return tr("The waiting cell had ended.");
    case Reason::NotRecorded:
        return tr("A file that a shell wrote is not in the stage's record.");
    case Reason::NoAttributes:
        return tr("A new file had no such attributes after %1 s.");
    case Reason::NeverUploaded:
        return tr("A file did not read as uploaded after %1 s.");
    case Reason::RoomIsDisks:
        return tr(
            "The figure is that of the VM's disk, %1 GiB. That is right only if your Drive has more free.");
    case Reason::RoomUnmoved:
        return tr("The free space had not fallen %1 s after a file was written.");
    case Reason::NeedsFreeSpace:
        return tr("It shows only in Drive's free space.");
    case Reason::NeedsUploadHints:
        return tr("It needs a file that is known to be uploaded.");
    case Reason::CopyKept:
        return tr("Drive kept a second copy.");
    case Reason::RoomKept:
        return tr("The room did not come back. Empty Drive's Trash during long trainings.");
    case Reason::RoomReturned:
        return tr("The room came back, which does no harm.");
    case Reason::RoomNeverRose:
        return tr("The free space was never seen to rise, so its standing still shows nothing.");
    case Reason::StillThere:
        return tr("The VM went on, so the PC released it. Keep Tasuki open until a run has ended.");
    case Reason::AskedAgain:
        return tr("After the late approval, Colab asked again.");
    case Reason::NeverCalledSafe:
        return tr("Tasuki had not called all the work safe by the time of the drop.");
    case Reason::SafeWorkLost:
        return tr("The new VM did not find all of it. Trust only a run that has ended.");
    case Reason::FlushFailed:
        return tr("The flush failed.");
    case Reason::ByLibrary:
        return tr("Tasuki fell back on google.colab, which a stage's installs can break.");
    case Reason::StillListed:
        return tr("It was still listed after several tries.");
    case Reason::NeedsMistake:
        return tr("It needs a wrong approval from you.");
    case Reason::WouldFillDrive:
        return tr("It would fill your Drive.");
    case Reason::NeedsGpu:
        return tr("The check asks for no GPU.");
    case Reason::TakesHours:
        return tr("It takes hours with the PC away.");
    }
    return {};
}

QString FieldText::reasonOf(const Finding& finding, const FieldReport& report)
{
    const QString text = finding.why == Finding::Why::Ending
                             ? Messages::of(report.ending).what
                             : of(finding.why).replace(u"%1"_s, finding.args.value(0));
    return maskedWholly(text, report).simplified();
}

QString FieldText::summaryOf(const FieldReport& report)
{
    using Kind = Finding::Verdict;
    QStringList lines{tr("%1 held, %2 broken, %3 not tried.")
                          .arg(report.count(Kind::Held))
                          .arg(report.count(Kind::Broken))
                          .arg(report.count(Kind::NotTried))};
    if (report.isOfStandIn) {
        lines << tr("This was a stand-in on this PC, and says nothing about Google.");
    }
    if (report.ending.code != Code::RunFinished) {
        lines << maskedWholly(Messages::of(report.ending).what, report);
    }
    if (report.units > 0) {
        lines << tr("VMs were rented for about %1 min, which is about %2 compute units.")
                     .arg(report.minutes)
                     .arg(std::max(report.units, 0.001), 0, 'f', 3);
    }
    lines
        << (report.mayHaveVm
                ? tr("A VM may still be running. End it under File > Colab sessions, or with “tasuki-cli stop --all”.")
                : tr("No VM of the check's is left."));
    for (const QString& folder : report.leftOnDrive) {
        lines << tr("The folder %1 may still be in My Drive. You can delete it.").arg(folder);
    }
    if (report.hasLeftFiles) {
        lines << tr("Its files on this PC are removed by the next field check.");
    }
    return lines.join(u'\n');
}

QString FieldText::inFull(const FieldReport& report)
{
    QStringList lines;
    for (const Finding& finding : report.findings) {
        const QString reason = reasonOf(finding, report);
        lines << u"%1  %2 [%3]%4"_s.arg(of(finding.verdict).leftJustified(9), of(finding.id),
                                        nameOf(finding.id),
                                        reason.isEmpty() ? reason : u" - "_s + reason);
    }
    return lines.join(u'\n') + u"\n\n"_s + summaryOf(report);
}

QJsonObject FieldText::inJson(const FieldReport& report)
{
    QJsonArray findings;
    for (const Finding& finding : report.findings) {
        const bool isHeld = finding.verdict == Finding::Verdict::Held;
        findings << QJsonObject{{u"id"_s, nameOf(finding.id)},
                                {u"assumption"_s, of(finding.id)},
                                {u"verdict"_s, nameOf(finding.verdict)},
                                {u"code"_s, isHeld ? QJsonValue() : nameOf(finding.why)},
                                {u"message"_s, isHeld ? QJsonValue() : reasonOf(finding, report)}};
    }
    return {{u"ok"_s, report.exit() == Exit::Success},
            {u"code"_s, nameOf(report.ending.code)},
            {u"message"_s, summaryOf(report)},
            {u"assumptions"_s, findings},
            {u"units"_s, report.units > 0 ? report.units : QJsonValue()},
            {u"may_have_vm"_s, report.mayHaveVm},
            {u"left_on_drive"_s, toJson(report.leftOnDrive)},
            {u"stand_in"_s, report.isOfStandIn}};
}

QString FieldText::savedAt(const QString& path)
{
    return tr("The report is saved as %1.").arg(path);
}

Expected<void> FieldText::save(const FieldReport& report, const QString& path)
{
    const LanguageScope english(u"en"_s);
    const QString text = u"Tasuki %1 field check, %2, colab CLI %3, %4\n\n%5\n"_s.arg(
        QStringLiteral(TASUKI_VERSION), QDate::currentDate().toString(Qt::ISODate),
        report.cliVersion, QSysInfo::prettyProductName(), inFull(report));
    return writeFile(path, text.toUtf8());
}

} // namespace tasuki::field
