#include "messages/MirrorWording.h"

namespace tasuki {

namespace {

QString howToUnblock(Mirror mirror)
{
    return mirror == Mirror::Pc
               ? Messages::tr("Keep this PC awake and online, and check the room on its disk.")
               : Messages::tr("Check your storage and your token on Hugging Face.");
}

std::optional<Wording> aboutFlushing(Code code, Mirror mirror)
{
    switch (code) {
    case Code::FlushFailed:
        return Wording{
            Messages::tr("The newest files have not reached %9, and would be lost with the VM."),
            Messages::sentences({Messages::tr("Tasuki keeps trying, and the VM is still billed."),
                                 howToUnblock(mirror)})};
    case Code::FlushedAfterAll:
        return Wording{Messages::tr("Every file has now reached %9.")};
    case Code::NotFlushed:
        return Wording{
            Messages::tr("The VM went before every file was known to have reached %9."),
            Messages::tr("The newest files may be missing. The next start checks them.")};
    case Code::FlushUnconfirmed:
        return Wording{
            Messages::tr("The stages finished, but not every file is known to have reached %9."),
            Messages::tr(
                "Start again: Tasuki checks the files, and repeats only what is missing.")};
    case Code::UploadsStalled:
        return Wording{Messages::tr("Nothing has reached %9 for %1 min, though files are waiting."),
                       Messages::sentences({Messages::tr("They would be lost with the VM."),
                                            howToUnblock(mirror)})};
    case Code::CheckpointsKept:
        return Wording{Messages::tr(
            "Stage “%1” deleted %2, which Tasuki has kept, since nothing newer had reached %9.")};
    default:
        return std::nullopt;
    }
}

// Stages write to the VM's own disk, so a write that fails is that disk's doing.
std::optional<Wording> aboutRoom(Code code)
{
    const QString onBoth = Messages::tr("Files need room both on the VM's disk and on %9.");
    const QString keepFewer =
        Messages::tr("Have the stage keep fewer files, or choose a machine with a larger disk.");
    switch (code) {
    case Code::DriveRoomUnknown:
        return Wording{Messages::tr("Tasuki cannot tell whether there is room for %1 GiB on %9."),
                       Messages::tr("Check your free storage there.")};
    case Code::NeedDrive:
        return Wording{Messages::tr("%1 GiB are needed where the root is, and there are %2 GiB."),
                       onBoth};
    case Code::DriveFull:
        return Wording{Messages::tr("There is no room left for new files."), onBoth};
    case Code::CheckpointRoom:
        return Wording{
            Messages::tr(
                "A checkpoint of stage “%1” takes %2 GiB, and the %3 GiB that are free hold %4 more."),
            Messages::sentences(
                {Messages::tr("Make room now, or have the script keep fewer checkpoints."),
                 onBoth})};
    case Code::StorageError:
        return Wording{Messages::tr("A file could not be read or written (%1)."),
                       Messages::sentences({onBoth, Messages::tr("Check both, and start again.")})};
    case Code::StoreRefusesWrites:
        return Wording{
            Messages::tr(
                "The VM's disk is refusing writes. The stage goes on, and Tasuki keeps trying for %1 min."),
            keepFewer};
    case Code::RecordWaiting:
        return Wording{
            Messages::tr("Stage “%1” has finished, but the VM's disk refuses the record of that."),
            Messages::sentences(
                {Messages::tr("Tasuki keeps trying for %2 min, and the VM is being billed."),
                 keepFewer})};
    default:
        return std::nullopt;
    }
}

} // namespace

QString nameOf(Mirror mirror)
{
    return mirror == Mirror::Pc ? Messages::tr("this PC") : u"Hugging Face"_s;
}

std::optional<Wording> mirrorPatternOf(Code code, Mirror mirror)
{
    if (mirror == Mirror::None) {
        return std::nullopt;
    }
    switch (code) {
    case Code::CutOff:
        return Wording{Messages::tr("Its VM or runner went away.")};
    case Code::RootMissing:
        return Wording{
            Messages::tr(
                "This run continues someone else's, and their results are not on %9. Nothing was run."),
            Messages::tr("The guide says how to get them. Or start fresh.")};
    case Code::NobodyAnswered:
        return Wording{Messages::tr("The VM waited too long for this PC, so the run paused."),
                       Messages::tr("Start again, and keep this PC awake and online.")};
    default:
        break;
    }
    const auto flushing = aboutFlushing(code, mirror);
    return flushing ? flushing : aboutRoom(code);
}

} // namespace tasuki
