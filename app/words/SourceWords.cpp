#include "words/Words.h"

namespace tasuki {

Wording Words::ofSource(Code code)
{
    switch (code) {
    case Code::NotebookTooLarge:
        return {tr("The notebook is over the limit of 100 MiB."),
                tr("Clear its outputs, and save it again.")};
    case Code::NotebookSyntax:
        return {tr("This notebook is not valid JSON (%1)."),
                tr("Download it again with File > Download > .ipynb.")};
    case Code::NotebookIsPage:
        return {tr("This is a web page, not a notebook."),
                tr("Download the raw file, or use File > Download > .ipynb in Colab.")};
    case Code::NotebookFormat:
        return {tr("This file has no cells in notebook format 4."),
                tr("Open it in Colab or Jupyter, and save it again as .ipynb.")};
    case Code::NotebookLanguage:
        return {tr("This notebook is in %1, and Tasuki runs Python notebooks only."),
                tr("Call it from a stage with a command instead.")};
    case Code::NotebookCell:
        return {tr("Cell %1 of this notebook has no readable type or source."),
                tr("Open it in Colab or Jupyter, and save it again as .ipynb.")};
    case Code::ImportFirst:
        return {tr("%1 must be imported before it can run."),
                tr("Use “tasuki-cli import FILE -o FOLDER”, and then give that folder.")};
    case Code::NothingToImport:
        return {tr("%1 holds no script or notebook."),
                tr("Choose a folder with .py, .sh or .ipynb files at its top or under scripts.")};
    case Code::OrderGuessed:
        return {tr("The scripts have no numbers, so their order is a guess."),
                tr("Check the order of the stages, and remove those that are not steps.")};
    case Code::Bf16Unsupported:
        return {tr("bf16 is switched on, and a T4 cannot do it."),
                tr("Use fp16, or take T4 out of the GPU list.")};
    case Code::EphemeralPath:
        return {tr("%1 is on the VM's own disk, and is lost when the session drops."),
                tr("Write under Drive or the pipeline's root, or add a link for this folder.")};
    case Code::InteractiveInput:
        return {tr("%1 waits for a person, and nobody can answer a stage."),
                tr("Remove it, or pass the value as an argument or a secret.")};
    case Code::ColabUserdata:
        return {tr("userdata.get reads %1, which is not among the pipeline's secrets."),
                tr("Add %1 to secrets.")};
    case Code::SecretInSource:
        return {tr("This line holds what looks like a token, which would be copied to Drive."),
                tr("Revoke the token, list a name in secrets, and read it from the environment.")};
    case Code::MissingArgument:
        return {tr("The script requires %1, and stage “%2” does not give it."),
                tr("Add it to the stage's arguments.")};
    case Code::NoResume:
        return {tr("Stage “%1” trains, and would start from step 0 after a drop."),
                tr("Set checkpoints to the Trainer's output_dir, and turn on auto_resume.")};
    case Code::WindowsBinary:
        return {tr("%1 is for Windows, and stages run on Linux."),
                tr("Use its Linux counterpart, or remove it.")};
    case Code::RehearsalWritesDrive:
        return {
            tr("%1 is an absolute path on Drive, so a rehearsal can write over the real run's files there."),
            tr("Point rehearsal_args at another folder, or use a relative path.")};
    case Code::HomeOutsideRoot:
        return {
            tr("The scripts write in %1 on Drive, but the root is %2. So what they write is not checked, listed or handed over."),
            tr("Make %1 the root. The record of finished stages stays in the old root, so these would then run again: %3.")};
    case Code::WritesOutsideRoot:
        return {
            tr("%1 is on Drive but outside the root, %2. So what is written there is not checked, listed or handed over."),
            tr("Write under the root, or add this path to the outputs of stage “%3”. Either makes that stage and those after it run again.")};
    case Code::ProposedRoot:
        return {tr(
            "It writes in %1 on Drive, so that folder is the root. The scripts are copied there, but over no file of yours.")};
    case Code::ProposedPerVm:
        return {tr("It installs software, so it runs once on each VM.")};
    case Code::ProposedDisabled:
        return {tr("It starts a server that never ends, so it is switched off.")};
    case Code::ProposedResume:
        return {tr("It has a Trainer, so it resumes from the checkpoints in %1.")};
    case Code::ProposedLink:
        return {tr(
            "%1 is made to lead into the pipeline's root, so that what is written there is kept.")};
    case Code::ProposedSkip:
        return {tr(
            "Cell %1 is skipped: it comes after the training, and publishes or waits for a person.")};
    case Code::NotStages:
        return {tr("These have no number, and so are not stages: %1."),
                tr("Add a stage for any that should run.")};
    case Code::NoTrainerState:
        return {tr("%1 is not a trainer_state.json: it is not valid JSON, or has no log_history."),
                tr("Give the one in a checkpoint's folder, or a training log.")};
    case Code::NothingToDownload:
        return {tr("%1 is not there, so nothing was downloaded."),
                tr("Check the name, and that the stage which makes it has finished.")};
    default:
        return {};
    }
}

QStringList Words::reviewOf(const QList<Message>& reasons, const QList<Argument>& arguments)
{
    QStringList lines;
    for (const Message& reason : reasons) {
        lines << inFull(reason);
    }
    if (!arguments.isEmpty()) {
        lines << tr("The script's arguments. A default is often just a smoke test, so check them:");
    }
    for (const Argument& argument : arguments) {
        const QString fallback =
            argument.fallback.isEmpty()
                ? argument.name()
                : tr("%1 (default: %2)").arg(argument.name(), argument.fallback);
        lines << u"  "_s +
                     (argument.isRequired ? tr("%1 (required)").arg(argument.name()) : fallback);
    }
    return lines;
}

} // namespace tasuki
