#include "words/Words.h"

namespace tasuki {

Wording Words::ofRun(Code code)
{
    switch (code) {
    case Code::RunStarted:
        return {tr("The run started.")};
    case Code::VmRented:
        return {tr("A VM was rented (%1).")};
    case Code::DriveMounted:
        return {tr("Drive is mounted.")};
    case Code::SignalBack:
        return {tr("The signal is back.")};
    case Code::VmReleased:
        return {tr("The VM is released.")};
    case Code::NoSignal:
        return {
            tr("No signal from the VM."),
            tr("It may well be working. Tasuki is reconnecting, and rents nothing until it knows.")};
    case Code::SessionDropped:
        return {tr("The session dropped."),
                tr("Tasuki goes on from the first unfinished stage, on a new VM.")};
    case Code::SignInFailed:
        return {tr("The sign-in did not go through."),
                tr("Try again, and tick every box on Google's page.")};
    case Code::ConsentExpired:
        return {tr("The link has expired: the VM stopped waiting."),
                tr("You can still finish approving; Tasuki then mounts Drive again.")};
    case Code::ConsentStale:
        return {tr("The link went stale: its VM is gone."),
                tr("Close any page opened from it. A new VM brings a new link.")};
    case Code::ConsentDenied:
        return {tr("Access to Drive was declined."),
                tr("No stage can run without it. Approve it, or stop the run.")};
    case Code::ConsentMissing:
        return {tr("Drive had not been approved yet."),
                tr("Finish Google's page first, then say that you have approved.")};
    case Code::WrongAccount:
        return {
            tr("Colab did not accept the approval."),
            tr("Approve again with the account that the colab CLI is signed in to, and finish the page.")};
    case Code::DriveLost:
        return {tr("Drive was disconnected from the VM."),
                tr("Tasuki mounts it again and resumes the stage.")};
    case Code::RunnerDied:
        return {tr("The runner was ended unexpectedly."),
                tr("Tasuki starts it again from the first unfinished stage.")};
    case Code::OrphanVm:
        return {
            tr("The VM %1 appeared while the answer to a rental was lost."),
            tr("It is probably this run's, and it is being billed. No other is rented until you stop it or say that it is not.")};
    case Code::GpuSkipped:
        return {tr("No %1 is to be had."), tr("Trying %2.")};
    case Code::WaitingForCapacity:
        return {tr("Colab has no VM to give just now, or you have too many."),
                tr("Tasuki asks again in %1 s. Nothing is being billed.")};
    case Code::ReleaseFailed:
        return {
            tr("The VM could not be released, and is still being billed."),
            tr("Tasuki keeps trying. You can also end it in Colab, under Runtime > Manage sessions.")};
    case Code::FilesChanged:
        return {
            tr("Files that are no stage's input changed: %1."),
            tr("Finished stages stay finished. List these under inputs if their results depend on them.")};
    case Code::RunFinished:
        return {tr("The run finished.")};
    case Code::RunStopped:
        return {tr("The run was stopped."),
                tr("Start again to go on from the first unfinished stage.")};
    case Code::StageFailed:
        return {tr("Stage “%1” failed."), tr("Read its log, fix the cause, and start again.")};
    case Code::DamageDecision:
        return {tr("Stage “%1” is damaged, and running it again would outdate “%2”."),
                tr("Run from “%1”, or keep its result as it is.")};
    case Code::CannotKeep:
        return {tr("Stage “%1” cannot be kept: its output %2 does not exist."),
                tr("Put the output there, or run the stage.")};
    case Code::RootBusy:
        return {tr("Another run is using %1."),
                tr("Wait for it or stop it, or give this pipeline another root.")};
    case Code::StorageError:
        return {
            tr("A file could not be read or written (%1)."),
            tr("Check the free space and the permissions there; on Colab, check Drive's quota. Then start again.")};
    case Code::RunnerError:
        return {tr("The runner met an unexpected error (%1)."),
                tr("Start again, and report it if it comes back.")};
    case Code::FlushUnconfirmed:
        return {tr("The stages finished, but Drive did not confirm that it has every file."),
                tr("Start again: Tasuki checks the files, and repeats only what is missing.")};
    case Code::NobodyAnswered:
        return {tr("Drive was not approved in time, so the run paused."),
                tr("Start again when you can approve it.")};
    case Code::NoProgress:
        return {
            tr("The run was cut off %1 times in a row without progress, so Tasuki stopped trying."),
            tr("Read the log, or try again later.")};
    case Code::GpuRefused:
        return {tr("Colab refused this GPU for your account: %1."),
                tr("Check your plan and compute units, or list another GPU in pipeline.toml.")};
    case Code::NoCapacity:
        return {tr("Colab had no VM to give."),
                tr("End sessions that you do not need, list another GPU, or try again later.")};
    case Code::RentFailed:
        return {tr("No VM could be rented (%1)."),
                tr("Check the connection and the free disk space, and start again.")};
    case Code::Unreachable:
        return {tr("Colab cannot be reached (%1)."),
                tr("Check the connection, and start again. Nothing was rented.")};
    case Code::MountFailed:
        return {tr("Drive could not be mounted (%1)."),
                tr("Start again. On Google's page, allow everything that it asks for.")};
    case Code::SubmitFailed:
        return {tr("The pipeline could not be sent to the VM (%1)."),
                tr("Check the connection, and start again.")};
    case Code::UntrustedLink:
        return {
            tr("The colab CLI gave a link that is not Google's sign-in page (%1), so it was not opened."),
            tr("Reinstall the CLI, and check its OAuth client configuration.")};
    case Code::NotFlushed:
        return {tr("Drive was not flushed before the VM went."),
                tr("The newest files may be missing. The next start checks them.")};
    case Code::NobodyToAsk:
        return {tr("Google needs a person's approval, and standard input is closed."),
                tr("Run this in a terminal, or open the pipeline in the window.")};
    case Code::StopUndelivered:
        return {
            tr("The VM cannot be reached, so it may still be running."),
            tr("Stop it again when the connection is back, or end it in Colab, under Runtime > Manage sessions.")};
    case Code::CheckpointTorn:
        return {tr("%1 is incomplete (%2), and was moved aside."),
                tr("The stage resumes from an earlier checkpoint, if there is one.")};
    case Code::CheckpointsSetAside:
        return {tr("Stage “%1” starts fresh, so its earlier checkpoints were moved aside."),
                tr("They are under .tasuki/aside in the root.")};
    case Code::EphemeralWrite:
        return {
            tr("Stage “%1” has written %2 GiB outside the root, most of it in %3."),
            tr("That is lost with the VM. Write results under the root, and temporary files under TASUKI_SCRATCH.")};
    case Code::Stalled:
        return {tr("Stage “%1” has printed nothing for %2 min, and the GPU is idle."),
                tr("Read its log, and stop the run if it is stuck: the VM is being billed.")};
    case Code::DriveRoomUnknown:
        return {
            tr("Tasuki cannot tell whether Drive has %1 GiB free."),
            tr("Drive reports no more than the VM's disk. Check your storage at drive.google.com.")};
    case Code::RateUnknown:
        return {tr("Colab did not say what this VM costs, so the units limit cannot be kept."),
                tr("The hours limit still holds.")};
    case Code::NeedGpu:
        return {tr("The pipeline needs a GPU, and this machine has none."),
                tr("List one under gpu in [target].")};
    case Code::NeedVram:
        return {tr("The pipeline needs %1 GiB of GPU memory, and this GPU has %2 GiB."),
                tr("List a larger GPU, or lower vram_gib.")};
    case Code::NeedBf16:
        return {tr("The pipeline needs bf16, which this GPU lacks."),
                tr("List an L4, A100 or H100, or train in fp16.")};
    case Code::NeedDisk:
        return {tr("%1 GiB of disk are needed, and there are %2 GiB."),
                tr("Choose a machine with a larger disk, or use fewer files.")};
    case Code::NeedDrive:
        return {tr("%1 GiB are needed where the root is, and there are %2 GiB."),
                tr("Make room there. On Drive, empty the Trash too.")};
    case Code::NeedImport:
        return {tr("%1 cannot be imported (%2)."),
                tr("Install it in a per_vm stage at the start of the pipeline.")};
    case Code::NeedCommand:
        return {tr("The needed command “%1” failed (%2). %3"),
                tr("Install or build it in a per_vm stage at the start of the pipeline.")};
    case Code::NeedOutput:
        return {tr("The output of “%1” lacks “%2”. %3"),
                tr("Install or build it in a per_vm stage at the start of the pipeline.")};
    case Code::Budget:
        return {tr("The run reached its limit of hours or compute units, and was stopped."),
                tr("Start again for a new allowance, or raise [limits] in pipeline.toml.")};
    case Code::DriveQuota:
        return {
            tr("Drive takes no more writes, so the run was stopped."),
            tr("Free some space and empty Drive's Trash. If there is room, a daily limit was hit: wait up to a day.")};
    case Code::FilesWithheld:
        return {tr("These edited files were not sent, because a stage has written its own: %1."),
                tr("Stages use the copies in the root. Remove those to have yours sent.")};
    case Code::AlreadyUnderway:
        return {tr("This run is already under way, with another choice of stages."),
                tr("Attach to it by leaving out the choice, or stop it first.")};
    case Code::RootMissing:
        return {
            tr("This run continues someone else's, and their results are not at %1. Nothing was run."),
            tr("Have them share that folder with you as an editor, and add a shortcut to it at that place in your Drive; or start fresh.")};
    case Code::FilesInTheWay:
        return {
            tr("%1 already holds other files with the names of the pipeline's: %2. They were left as they are, and no stage was run."),
            tr("Rename them there. Or, to use them, copy them over those in the pipeline's folder. Then start again.")};
    case Code::LinkBlocked:
        return {tr("%1 already holds files on the VM, so it cannot be made a link."),
                tr("Choose another path in links.")};
    case Code::DownloadCorrupt:
        return {tr("A piece of the download keeps failing its checksum."),
                tr("Start again; what has arrived is kept.")};
    default:
        return {};
    }
}

} // namespace tasuki
