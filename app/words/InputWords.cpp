#include "words/Words.h"

namespace tasuki {

Wording Words::ofInput(Code code)
{
    switch (code) {
    case Code::NoPipeline:
        return {
            tr("There is no pipeline at %1."),
            tr("Choose a folder that holds pipeline.toml, or numbered scripts such as 01_prepare.py.")};
    case Code::UnreadableFile:
        return {tr("%1 cannot be read (%2)."),
                tr("Check its permissions, and close any program that has it locked.")};
    case Code::ManifestTooLarge:
        return {tr("The manifest is over the limit of 1 MiB."),
                tr("Move long commands and data into files of their own.")};
    case Code::BadEncoding:
        return {tr("This file is not text in UTF-8, UTF-16 or Shift_JIS."),
                tr("Save it again with the encoding UTF-8.")};
    case Code::TomlSyntax:
        return {tr("This is not valid TOML (%1)."),
                tr("Correct this line; look for a missing quote or bracket.")};
    case Code::NewerFormat:
        return {tr("%1 is in format %2, and this Tasuki reads up to format %3."),
                tr("Update Tasuki. The file was left as it is.")};
    case Code::UnknownKey:
        return {tr("“%1” is not a known key."), tr("Did you mean “%2”?")};
    case Code::NotSupported:
        return {tr("This version of Tasuki does not support “%1”."),
                tr("Remove it from the pipeline.")};
    case Code::NeedsText:
        return {tr("“%1” must be text, and not empty."), tr("Write it as %1 = \"…\".")};
    case Code::NeedsTextList:
        return {tr("“%1” must be a list of texts."), tr("Write it as %1 = [\"…\", \"…\"].")};
    case Code::NeedsBoolean:
        return {tr("“%1” must be true or false."), tr("Write it without quotes, as %1 = true.")};
    case Code::NeedsPositiveNumber:
        return {tr("“%1” must be a number above zero."),
                tr("Write it without quotes or a unit, as %1 = 1.")};
    case Code::NeedsTable:
        return {tr("“%1” must be a table."), tr("Write it as [%1], or as %1 = { … }.")};
    case Code::NeedsTableList:
        return {tr("“%1” must be a list of tables."),
                tr("Begin each one with [[%1]], in double brackets.")};
    case Code::MissingKey:
        return {tr("“%1” is missing."), tr("Add %1 = \"…\".")};
    case Code::UnknownGpu:
        return {tr("“%1” is not a Colab GPU."), tr("Did you mean %2? The choices are %3.")};
    case Code::UnknownTarget:
        return {tr("“%1” is not a known target."), tr("Did you mean “%2”?")};
    case Code::BadName:
        return {tr("“%1” cannot be a folder's name."),
                tr("Use a short name with no slash, no leading dot and no space at either end.")};
    case Code::NumericId:
        return {tr("The id “%1” would be mistaken for another stage's number."),
                tr("Put a letter in it.")};
    case Code::DuplicateId:
        return {tr("Two stages have the id “%1”."), tr("Give each stage an id of its own.")};
    case Code::NoStages:
        return {tr("The pipeline has no stages."),
                tr("Add a [[stage]] with an id, and a script or a run command.")};
    case Code::TooManyStages:
        return {tr("The pipeline is over the limit of %1 stages."),
                tr("Join small stages, or split the pipeline.")};
    case Code::StageKind:
        return {tr("Stage “%1” must say what to do in exactly one way."),
                tr("Give it one of script, run or hf.")};
    case Code::BadEnvName:
        return {tr("“%1” cannot be a variable's name."),
                tr("Use letters, digits and _, and do not begin with a digit or TASUKI_.")};
    case Code::PathOutside:
        return {tr("The path “%1” does not stay inside its folder."),
                tr("Write a relative path, with no .. and not under .tasuki.")};
    case Code::BackslashEscape:
        return {tr("A backslash inside double quotes is read as an escape: \\t is a tab."),
                tr("Write the path with /, or put it in single quotes.")};
    case Code::MissingFile:
        return {tr("%1 is not in the pipeline's folder."),
                tr("Add the file, or correct the path. Upper and lower case differ.")};
    case Code::ScriptType:
        return {tr("%1 is not a .py, .sh or .ipynb file."),
                tr("To start another kind of program, use run = \"…\".")};
    case Code::ScriptExcluded:
        return {tr("%1 is among the files that are not sent."),
                tr("Change exclude, or move the script.")};
    case Code::AmbiguousOrder:
        return {tr("%1 and %2 have the same number."),
                tr("Renumber one of them, or write a pipeline.toml.")};
    case Code::TooManyFiles:
        return {tr("The pipeline's folder is over the limit of %1 files."),
                tr("List data and results under exclude, and keep them on Drive.")};
    case Code::FilesTooLarge:
        return {tr("The pipeline's folder is over the limit of %1 MiB."),
                tr("List data and results under exclude, and keep them on Drive.")};
    case Code::LinkSkipped:
        return {
            tr("%1 is a link to a folder, or to something outside the pipeline, and is not sent."),
            tr("Copy the real files in, or list it under exclude.")};
    case Code::InputNotSent:
        return {
            tr("The input “%1” is not among the files that are sent, so changes to it go unnoticed."),
            tr("Check its spelling, and the exclude list.")};
    case Code::RootInsideSource:
        return {tr("The root %1 is inside the pipeline's own folder."),
                tr("Choose a root outside it, so that results do not mix with sources.")};
    case Code::UnknownStage:
        return {tr("There is no stage “%1”."),
                tr("Give a number from 1 to %2, or an id such as “%3”.")};
    case Code::DisabledStageChosen:
        return {tr("Stage “%1” is switched off."), tr("Remove its enabled = false to run it.")};
    case Code::EditedWhileStarting:
        return {tr("%1 changed while the run was starting."), tr("Start again.")};
    case Code::CannotWrite:
        return {tr("%1 cannot be written (%2)."),
                tr("Free some disk space, or check the folder's permissions.")};
    case Code::BadUsage:
        return {tr("%1"), tr("See tasuki-cli --help.")};
    case Code::NoWsl:
        return {
            tr("WSL is not installed, or could not be started (%1)."),
            tr("Run “wsl --install” in a PowerShell opened as administrator, then restart Windows.")};
    case Code::WslFailed:
        return {
            tr("WSL could not run a command (%1)."),
            tr("Check that “wsl -l -v” lists a distribution, or install one with “wsl --install -d Ubuntu”.")};
    case Code::NoPython:
        return {tr("Python 3.9 or later was not found (%1)."),
                tr("Install it with “sudo apt install python3” (on Windows, inside WSL).")};
    case Code::NoColabCli:
        return {
            tr("The colab CLI was not found (%1)."),
            tr("Use Help > Set-up assistant or “tasuki-cli doctor --install-cli”, or install it with “uv tool install google-colab-cli” (on Windows, inside WSL).")};
    case Code::OldColabCli:
        return {
            tr("The colab CLI is version %1, which loses healthy VMs; %2 or later is needed."),
            tr("Use Help > Set-up assistant or “tasuki-cli doctor --install-cli”, or upgrade it with “uv tool upgrade google-colab-cli” (on Windows, inside WSL).")};
    case Code::BrokenColabCli:
        return {
            tr("The colab CLI does not start (%1)."),
            tr("Use Help > Set-up assistant or “tasuki-cli doctor --install-cli”, or reinstall it with “uv tool install --reinstall google-colab-cli” (on Windows, inside WSL).")};
    case Code::PlanChanged:
        return {tr("The pipeline changed since it was shown, so nothing was started."),
                tr("Look over what will run now, and press Start again.")};
    case Code::BadSecretName:
        return {tr("secrets holds something that is not a variable's name."),
                tr("List names only, such as \"HF_TOKEN\". Tasuki asks for the values.")};
    case Code::SecretInEnv:
        return {tr("%1 is both a secret and in [env]."),
                tr("Remove it from [env], where anyone can read it.")};
    case Code::NoCheckpoints:
        return {tr("This stage is to resume, but does not say where its checkpoints are."),
                tr("Add checkpoints = \"…\", naming the folder that holds checkpoint-N.")};
    case Code::SharedCheckpoints:
        return {
            tr("Two stages keep their checkpoints in %1, so one would resume from the other's."),
            tr("Give each a folder of its own.")};
    case Code::BadRepo:
        return {tr("“%1” is not a Hugging Face repository's name."),
                tr("Write it as owner/name, without the site's address.")};
    case Code::MissingSecret:
        return {tr("No value is stored for the secret %1."),
                tr("Enter it in the window, or set it in the environment of tasuki-cli.")};
    case Code::SecretTooLarge:
        return {tr("%1 is over the keychain's limit of 2,560 bytes."), tr("Use a shorter token.")};
    case Code::NoKeychain:
        return {tr("There is no keychain to store it in (%1)."),
                tr("It is kept in memory only, and must be entered again after Tasuki quits.")};
    case Code::BadWebhook:
        return {tr("The webhook's address must begin with https://."),
                tr("Copy it again from ntfy, Slack or Discord.")};
    case Code::WebhookFailed:
        return {tr("The webhook could not be delivered (%1)."),
                tr("Check its address, and the connection.")};
    case Code::NotSignedIn:
        return {tr("The colab CLI is not signed in."),
                tr("Start a run on Colab; it asks you to sign in before it rents anything.")};
    case Code::ArgumentPlace:
        return {tr("run holds several commands, so it is unclear which one gets the arguments."),
                tr("Write \"$@\" after the one that does.")};
    case Code::WideSpace:
        return {
            tr("This line has a full-width or no-break space, which TOML does not count as a space."),
            tr("Replace it with an ordinary half-width space.")};
    case Code::WideCharacter:
        return {tr("This line has the full-width or curly character %1 outside quotes."),
                tr("Type it again with Japanese input off; quotes must be the plain \" or '.")};
    case Code::BadLink:
        return {
            tr("“%1” cannot be a link."),
            tr("Give an absolute path of your own, such as /content/my-project, outside Drive and the system's folders.")};
    case Code::BadSkipCells:
        return {tr("skip_cells is for a notebook, and takes cell numbers from 1."),
                tr("Write it as skip_cells = [29, 31], or remove it.")};
    case Code::NoSuchCell:
        return {tr("skip_cells names cell %1, and the notebook has %2."),
                tr("Choose the cells again; text cells count too.")};
    case Code::PastedFence:
        return {tr("This line is a code fence, copied along from a chat or a web page."),
                tr("Delete the lines that begin with ```.")};
    case Code::WslBlocked:
        return {
            tr("wsl.exe does not answer."),
            tr("Wait a moment. If it goes on, run “wsl --shutdown” in PowerShell, or restart Windows.")};
    case Code::NoVirtualisation:
        return {
            tr("WSL cannot start its virtual machine (%1)."),
            tr("Run “wsl --install --no-distribution” in a PowerShell opened as administrator, and switch on virtualisation in the PC's firmware settings.")};
    case Code::NoDistro:
        return {
            tr("WSL has no Linux distribution that Tasuki can use; Docker's do not count."),
            tr("Run “wsl --install -d Ubuntu” in PowerShell, and start Ubuntu once to make your user.")};
    case Code::UnknownDistro:
        return {tr("WSL has no distribution named %1."), tr("Choose one of these: %2.")};
    case Code::OutOfWslsReach:
        return {tr("The chosen WSL distribution cannot reach %1."),
                tr("Choose a folder on a local drive, or inside that distribution.")};
    case Code::NoVenv:
        return {tr("Python cannot make a virtual environment here."),
                tr("Run “sudo apt install python3-venv” (on Windows, inside WSL), and try again.")};
    case Code::InstallFailed:
        return {tr("The colab CLI could not be installed (%1)."),
                tr("Check the connection, and try again.")};
    default:
        return {};
    }
}

} // namespace tasuki
