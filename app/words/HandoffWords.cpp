#include "words/Words.h"

namespace tasuki {

Wording Words::ofHandoff(Code code)
{
    switch (code) {
    case Code::FolderExists:
        return {tr("%1 already exists, and was left as it is."),
                tr("Choose a new or empty folder.")};
    case Code::OutputInsideSource:
        return {tr("%1 is inside the folder that is being read."),
                tr("Choose a place outside it.")};
    case Code::ZipDamaged:
        return {tr("%1 is damaged or cut short."), tr("Ask for the zip again.")};
    case Code::ZipEntryOutside:
        return {tr("The zip's entry %1 leads outside its folder. Nothing was unpacked."),
                tr("Ask the sender to export it again.")};
    case Code::ZipEntryLink:
        return {tr("The zip's entry %1 is a link. Nothing was unpacked."),
                tr("Ask the sender to export it again.")};
    case Code::ZipEntryName:
        return {tr("The name %1 cannot be used on Windows, or differs from another only in case."),
                tr("Have the sender rename the file, and export again.")};
    case Code::ZipEncrypted:
        return {tr("%1 is protected by a password."),
                tr("Unpack the zip yourself, and open the folder.")};
    case Code::ZipTooLarge:
        return {
            tr("The zip unpacks past the limit of %1 MiB or %2 files, at %3. Nothing was unpacked."),
            tr("Large data belongs on Drive or in a download stage.")};
    case Code::NameTaken:
        return {tr("The pipeline has a file of its own named %1, which the package needs."),
                tr("Rename it, or add it to exclude.")};
    case Code::NotAHandoff:
        return {tr("This zip is no handoff package: it lacks %1."),
                tr("Make one with Hand off, or “tasuki-cli export”.")};
    case Code::ChecksumDiffers:
        return {tr("%1 is not as it was exported."),
                tr("If nobody meant to change it, ask for the zip again.")};
    case Code::DoesNotCompile:
        return {tr("This script does not compile (%1)."), tr("Correct it, or add it to exclude.")};
    case Code::FenceOpen:
        return {tr("A code block is never closed."), tr("Export the package again.")};
    case Code::NamedFileMissing:
        return {tr("It names %1, which is not in the package."), tr("Export the package again.")};
    case Code::SecretInPackage:
        return {tr("This file holds what looks like a token, so it must not be handed over."),
                tr("Remove it, from comments too, or add the file to exclude.")};
    case Code::StillRunning:
        return {tr("The run is still going, and two people cannot write to one root."),
                tr("Stop it before the other person starts.")};
    case Code::SecretValueInPackage:
        return {
            tr("This file holds the value of the secret %1."),
            tr("Remove it; or, if it is no secret, make it an environment variable of the pipeline.")};
    default:
        return {};
    }
}

QString Words::howToShare(const Project& project)
{
    if (project.pipeline.target != TargetKind::Colab) {
        return tr("To continue, the recipient also needs the folder %1.").arg(project.root);
    }
    return tr("In Google Drive, share the folder %1 with the recipient as an editor. Their guide says how to add it to their own Drive.")
        .arg(project.root.mid(kMyDrive.size() + 1));
}

} // namespace tasuki
