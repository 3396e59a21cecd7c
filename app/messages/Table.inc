// Everything that Tasuki can say, a row each, in any order:
//
//   MESSAGE(code, kind, exit status, traits, what happened[, what to do])
//
// The code in snake case is its name in JSON, in journals and in the runner, so it never changes.
// The exit status is tasuki-cli's when the message ends a command. Code.h explains the kinds and
// the traits. %1 to %9 are the message's arguments.

// The pipeline and the command line

MESSAGE(NoPipeline, Input, BadInput, Plain,
    Messages::tr("There is no pipeline at %1."),
    Messages::tr("Choose a folder that holds pipeline.toml, or numbered scripts such as "
                 "01_prepare.py."))
MESSAGE(UnreadableFile, Input, BadInput, Plain,
    Messages::tr("%1 cannot be read (%2)."),
    Messages::tr("Check its permissions, and close any program that has it locked."))
MESSAGE(ManifestTooLarge, Input, BadInput, Plain,
    Messages::tr("The manifest is over the limit of 1 MiB."),
    Messages::tr("Move long commands and data into files of their own."))
MESSAGE(BadEncoding, Input, BadInput, Plain,
    Messages::tr("This file is not text in UTF-8, UTF-16 or Shift_JIS."),
    Messages::tr("Save it again with the encoding UTF-8."))
MESSAGE(TomlSyntax, Input, BadInput, Plain,
    Messages::tr("This is not valid TOML (%1)."),
    Messages::tr("Correct this line; look for a missing quote or bracket."))
MESSAGE(WideSpace, Input, BadInput, Plain,
    Messages::tr("This line has a full-width or no-break space, which TOML does not count as a "
                 "space."),
    Messages::tr("Replace it with an ordinary half-width space."))
MESSAGE(PastedFence, Input, BadInput, Plain,
    Messages::tr("This line is a code fence, copied along from a chat or a web page."),
    Messages::tr("Delete the lines that begin with ```."))
MESSAGE(WideCharacter, Input, BadInput, Plain,
    Messages::tr("This line has the full-width or curly character %1 outside quotes."),
    Messages::tr("Type it again with Japanese input off; quotes must be the plain \" or '."))
MESSAGE(BadLink, Input, BadInput, Plain,
    Messages::tr("“%1” cannot be a link."),
    Messages::tr("Give an absolute path of your own, such as /content/my-project, outside Drive "
                 "and the system's folders."))
MESSAGE(BadTargetValue, Input, BadInput, Plain,
    Messages::tr("“%2” cannot be the value of %1."),
    Messages::tr("Give its plain name or a whole number, with no spaces."))
MESSAGE(BadGpus, Input, BadInput, Plain,
    Messages::tr("gpus takes a count or a list of indices."),
    Messages::tr("Write gpus = 4, or gpus = [0, 1]. Colab's GPUs go under gpu."))
MESSAGE(TargetKeyMissing, Input, BadInput, Plain,
    Messages::tr("This target needs %1 under [target]."),
    Messages::tr("Set it on the editor's Machine tab."))
MESSAGE(BadSkipCells, Input, BadInput, Plain,
    Messages::tr("skip_cells is for a notebook, and takes cell numbers from 1."),
    Messages::tr("Write it as skip_cells = [29, 31], or remove it."))
MESSAGE(NoSuchCell, Input, BadInput, Plain,
    Messages::tr("skip_cells names cell %1, and the notebook has %2."),
    Messages::tr("Choose the cells again; text cells count too."))
MESSAGE(NewerFormat, Input, BadInput, Plain,
    Messages::tr("%1 is in format %2, and this Tasuki reads up to format %3."),
    Messages::tr("Update Tasuki. The file was left as it is."))
MESSAGE(UnknownKey, Input, BadInput, Plain,
    Messages::tr("“%1” is not a known key."),
    Messages::tr("Did you mean “%2”?"))
MESSAGE(NotSupported, Input, BadInput, Plain,
    Messages::tr("This version of Tasuki does not support “%1”."),
    Messages::tr("Remove it from the pipeline."))
MESSAGE(NeedsText, Input, BadInput, Plain,
    Messages::tr("“%1” must be text, and not empty."),
    Messages::tr("Write it as %1 = \"…\"."))
MESSAGE(NeedsTextList, Input, BadInput, Plain,
    Messages::tr("“%1” must be a list of texts."),
    Messages::tr("Write it as %1 = [\"…\", \"…\"]."))
MESSAGE(NeedsBoolean, Input, BadInput, Plain,
    Messages::tr("“%1” must be true or false."),
    Messages::tr("Write it without quotes, as %1 = true."))
MESSAGE(NeedsPositiveNumber, Input, BadInput, Plain,
    Messages::tr("“%1” must be a number above zero."),
    Messages::tr("Write it without quotes or a unit, as %1 = 1."))
MESSAGE(NeedsTable, Input, BadInput, Plain,
    Messages::tr("“%1” must be a table."),
    Messages::tr("Write it as [%1], or as %1 = { … }."))
MESSAGE(NeedsTableList, Input, BadInput, Plain,
    Messages::tr("“%1” must be a list of tables."),
    Messages::tr("Begin each one with [[%1]], in double brackets."))
MESSAGE(MissingKey, Input, BadInput, Plain,
    Messages::tr("“%1” is missing."),
    Messages::tr("Add %1 = \"…\"."))
MESSAGE(UnknownGpu, Input, BadInput, Plain,
    Messages::tr("“%1” is not a Colab GPU."),
    Messages::tr("Did you mean %2? The choices are %3."))
MESSAGE(UnknownTarget, Input, BadInput, Plain,
    Messages::tr("“%1” is not a known target."),
    Messages::tr("Did you mean “%2”?"))
MESSAGE(BadName, Input, BadInput, Plain,
    Messages::tr("“%1” cannot be a folder's name."),
    Messages::tr("Use a short name with no slash, no leading dot and no space at either end."))
MESSAGE(NumericId, Input, BadInput, Plain,
    Messages::tr("The id “%1” would be mistaken for another stage's number."),
    Messages::tr("Put a letter in it."))
MESSAGE(DuplicateId, Input, BadInput, Plain,
    Messages::tr("Two stages have the id “%1”."),
    Messages::tr("Give each stage an id of its own."))
MESSAGE(NoStages, Input, BadInput, Plain,
    Messages::tr("The pipeline has no stages."),
    Messages::tr("Add a [[stage]] with an id, and a script or a run command."))
MESSAGE(TooManyStages, Input, BadInput, Plain,
    Messages::tr("The pipeline is over the limit of %1 stages."),
    Messages::tr("Join small stages, or split the pipeline."))
MESSAGE(StageKind, Input, BadInput, Plain,
    Messages::tr("Stage “%1” must say what to do in exactly one way."),
    Messages::tr("Give it one of script, run or hf."))
MESSAGE(BadEnvName, Input, BadInput, Plain,
    Messages::tr("“%1” cannot be a variable's name."),
    Messages::tr("Use letters, digits and _, and do not begin with a digit or TASUKI_."))
MESSAGE(BadSecretName, Input, BadInput, Plain,
    Messages::tr("secrets holds something that is not a variable's name."),
    Messages::tr("List names only, such as \"HF_TOKEN\". Tasuki asks for the values."))
MESSAGE(SecretInEnv, Input, BadInput, Plain,
    Messages::tr("%1 is both a secret and in [env]."),
    Messages::tr("Remove it from [env], where anyone can read it."))
MESSAGE(NoCheckpoints, Input, BadInput, Plain,
    Messages::tr("This stage is to resume, but does not say where its checkpoints are."),
    Messages::tr("Add checkpoints = \"…\", naming the folder that holds checkpoint-N."))
MESSAGE(SharedCheckpoints, Input, BadInput, Plain,
    Messages::tr("Two stages keep their checkpoints in %1, so one would resume from the other's."),
    Messages::tr("Give each a folder of its own."))
MESSAGE(BadRepo, Input, BadInput, Plain,
    Messages::tr("“%1” is not a Hugging Face repository's name."),
    Messages::tr("Write it as owner/name, without the site's address."))
MESSAGE(ArgumentPlace, Input, BadInput, Plain,
    Messages::tr("run holds several commands, so it is unclear which one gets the arguments."),
    Messages::tr("Write \"$@\" after the one that does."))
MESSAGE(PathOutside, Input, BadInput, Plain,
    Messages::tr("The path “%1” does not stay inside its folder."),
    Messages::tr("Write a relative path, with no .. and not under .tasuki."))
MESSAGE(BackslashEscape, Input, BadInput, Plain,
    Messages::tr("A backslash inside double quotes is read as an escape: \\t is a tab."),
    Messages::tr("Write the path with /, or put it in single quotes."))
MESSAGE(MissingFile, Input, BadInput, Plain,
    Messages::tr("%1 is not in the pipeline's folder."),
    Messages::tr("Add the file, or correct the path. Upper and lower case differ."))
MESSAGE(ScriptType, Input, BadInput, Plain,
    Messages::tr("%1 is not a .py, .sh or .ipynb file."),
    Messages::tr("To start another kind of program, use run = \"…\"."))
MESSAGE(ScriptExcluded, Input, BadInput, Plain,
    Messages::tr("%1 is among the files that are not sent."),
    Messages::tr("Change exclude, or move the script."))
MESSAGE(AmbiguousOrder, Input, BadInput, Plain,
    Messages::tr("%1 and %2 have the same number."),
    Messages::tr("Renumber one of them, or write a pipeline.toml."))
MESSAGE(TooManyFiles, Input, BadInput, Plain,
    Messages::tr("The pipeline's folder is over the limit of %1 files."),
    Messages::tr("List data and results under exclude, and keep them on Drive."))
MESSAGE(FilesTooLarge, Input, BadInput, Plain,
    Messages::tr("The pipeline's folder is over the limit of %1 MiB."),
    Messages::tr("List data and results under exclude, and keep them on Drive."))
MESSAGE(LinkSkipped, Input, BadInput, Plain,
    Messages::tr("%1 is a link to a folder, or to something outside the pipeline, and is not "
                 "sent."),
    Messages::tr("Copy the real files in, or list it under exclude."))
MESSAGE(InputNotSent, Input, BadInput, Plain,
    Messages::tr("The input “%1” is not among the files that are sent, so changes to it go "
                 "unnoticed."),
    Messages::tr("Check its spelling, and the exclude list."))
MESSAGE(NotebookTooLarge, Input, BadInput, Plain,
    Messages::tr("The notebook is over the limit of 100 MiB."),
    Messages::tr("Clear its outputs, and save it again."))
MESSAGE(NotebookSyntax, Input, BadInput, Plain,
    Messages::tr("This notebook is not valid JSON (%1)."),
    Messages::tr("Download it again with File > Download > .ipynb."))
MESSAGE(NotebookIsPage, Input, BadInput, Plain,
    Messages::tr("This is a web page, not a notebook."),
    Messages::tr("Download the raw file, or use File > Download > .ipynb in Colab."))
MESSAGE(NotebookFormat, Input, BadInput, Plain,
    Messages::tr("This file has no cells in notebook format 4."),
    Messages::tr("Open it in Colab or Jupyter, and save it again as .ipynb."))
MESSAGE(NotebookLanguage, Input, BadInput, Plain,
    Messages::tr("This notebook is in %1, and Tasuki runs Python notebooks only."),
    Messages::tr("Call it from a stage with a command instead."))
MESSAGE(NotebookCell, Input, BadInput, Plain,
    Messages::tr("Cell %1 of this notebook has no readable type or source."),
    Messages::tr("Open it in Colab or Jupyter, and save it again as .ipynb."))
MESSAGE(ImportFirst, Input, BadInput, Plain,
    Messages::tr("%1 must be imported before it can run."),
    Messages::tr("Use “tasuki-cli import FILE -o FOLDER”, and then give that folder."))
MESSAGE(NothingToImport, Input, BadInput, Plain,
    Messages::tr("%1 holds no script or notebook."),
    Messages::tr("Choose a folder with .py, .sh or .ipynb files at its top or under scripts."))
MESSAGE(OrderGuessed, Input, BadInput, Plain,
    Messages::tr("The scripts have no numbers, so their order is a guess."),
    Messages::tr("Check the order of the stages, and remove those that are not steps."))
MESSAGE(NotStages, Input, BadInput, Plain,
    Messages::tr("These have no number, and so are not stages: %1."),
    Messages::tr("Add a stage for any that should run."))
MESSAGE(NoTrainerState, Input, BadInput, Plain,
    Messages::tr("%1 is not a trainer_state.json: it is not valid JSON, or has no log_history."),
    Messages::tr("Give the one in a checkpoint's folder, or a training log."))
MESSAGE(NothingToDownload, Input, BadInput, Plain,
    Messages::tr("%1 is not there, so nothing was downloaded."),
    Messages::tr("Check the name, and that the stage which makes it has finished."))
MESSAGE(Bf16Unsupported, Input, BadInput, Plain,
    Messages::tr("bf16 is switched on, and a T4 cannot do it."),
    Messages::tr("Use fp16, or take T4 out of the GPU list."))
MESSAGE(EphemeralPath, Input, BadInput, Plain,
    Messages::tr("%1 is on the VM's own disk, and is lost when the session drops."),
    Messages::tr("Write under Drive or the pipeline's root, or add a link for this folder."))
MESSAGE(InteractiveInput, Input, BadInput, Plain,
    Messages::tr("%1 waits for a person, and nobody can answer a stage."),
    Messages::tr("Remove it, or pass the value as an argument or a secret."))
MESSAGE(ColabUserdata, Input, BadInput, Plain,
    Messages::tr("userdata.get reads %1, which is not among the pipeline's secrets."),
    Messages::tr("Add %1 to secrets."))
MESSAGE(SecretInSource, Input, BadInput, Plain,
    Messages::tr("This line holds what looks like a token, which would be copied to Drive."),
    Messages::tr("Revoke the token, list a name in secrets, and read it from the environment."))
MESSAGE(MissingArgument, Input, BadInput, Plain,
    Messages::tr("The script requires %1, and stage “%2” does not give it."),
    Messages::tr("Add it to the stage's arguments."))
MESSAGE(NoResume, Input, BadInput, Plain,
    Messages::tr("Stage “%1” trains, and would start from step 0 after a drop."),
    Messages::tr("Set checkpoints to the Trainer's output_dir, and turn on auto_resume."))
MESSAGE(WindowsBinary, Input, BadInput, Plain,
    Messages::tr("%1 is for Windows, and stages run on Linux."),
    Messages::tr("Use its Linux counterpart, or remove it."))
MESSAGE(RehearsalWritesDrive, Input, BadInput, Plain,
    Messages::tr("%1 is an absolute path on Drive, so a rehearsal can write over the real run's "
                 "files there."),
    Messages::tr("Point rehearsal_args at another folder, or use a relative path."))
MESSAGE(HomeOutsideRoot, Input, BadInput, Plain,
    Messages::tr("The scripts write in %1 on Drive, but the root is %2. So what they write is "
                 "not checked, listed or handed over."),
    Messages::tr("Make %1 the root. The record of finished stages stays in the old root, so "
                 "these would then run again: %3."))
MESSAGE(WritesOutsideRoot, Input, BadInput, Plain,
    Messages::tr("%1 is on Drive but outside the root, %2. So what is written there is not "
                 "checked, listed or handed over."),
    Messages::tr("Write under the root, or add this path to the outputs of stage “%3”. Either "
                 "makes that stage and those after it run again."))
MESSAGE(ProposedRoot, Input, BadInput, Plain,
    Messages::tr("It writes in %1 on Drive, so that folder is the root. The scripts are copied "
                 "there, but over no file of yours."))
MESSAGE(ProposedPerVm, Input, BadInput, Plain,
    Messages::tr("It installs software, so it runs once on each VM."))
MESSAGE(ProposedDisabled, Input, BadInput, Plain,
    Messages::tr("It starts a server that never ends, so it is switched off."))
MESSAGE(ProposedResume, Input, BadInput, Plain,
    Messages::tr("It has a Trainer, so it resumes from the checkpoints in %1."))
MESSAGE(ProposedLink, Input, BadInput, Plain,
    Messages::tr("%1 is made to lead into the pipeline's root, so that what is written there is "
                 "kept."))
MESSAGE(ProposedSkip, Input, BadInput, Plain,
    Messages::tr("Cell %1 is skipped: it comes after the training, and publishes or waits for a "
                 "person."))
MESSAGE(FolderExists, Input, BadInput, Plain,
    Messages::tr("%1 already exists, and was left as it is."),
    Messages::tr("Choose a new or empty folder."))
MESSAGE(OutputInsideSource, Input, BadInput, Plain,
    Messages::tr("%1 is inside the folder that is being read."),
    Messages::tr("Choose a place outside it."))
MESSAGE(ZipDamaged, Input, BadInput, Plain,
    Messages::tr("%1 is damaged or cut short."),
    Messages::tr("Ask for the zip again."))
MESSAGE(ZipEntryOutside, Input, BadInput, Plain,
    Messages::tr("The zip's entry %1 leads outside its folder. Nothing was unpacked."),
    Messages::tr("Ask the sender to export it again."))
MESSAGE(ZipEntryLink, Input, BadInput, Plain,
    Messages::tr("The zip's entry %1 is a link. Nothing was unpacked."),
    Messages::tr("Ask the sender to export it again."))
MESSAGE(ZipEntryName, Input, BadInput, Plain,
    Messages::tr("The name %1 cannot be used on Windows, or differs from another only in case."),
    Messages::tr("Have the sender rename the file, and export again."))
MESSAGE(ZipEncrypted, Input, BadInput, Plain,
    Messages::tr("%1 is protected by a password."),
    Messages::tr("Unpack the zip yourself, and open the folder."))
MESSAGE(ZipTooLarge, Input, BadInput, Plain,
    Messages::tr("The zip unpacks past the limit of %1 MiB or %2 files, at %3. Nothing was "
                 "unpacked."),
    Messages::tr("Large data belongs on Drive or in a download stage."))
MESSAGE(NameTaken, Input, BadInput, Plain,
    Messages::tr("The pipeline has a file of its own named %1, which the package needs."),
    Messages::tr("Rename it, or add it to exclude."))
MESSAGE(NotAHandoff, Input, BadInput, Plain,
    Messages::tr("This zip is no handoff package: it lacks %1."),
    Messages::tr("Make one with Hand off, or “tasuki-cli export”."))
MESSAGE(ChecksumDiffers, Input, BadInput, Plain,
    Messages::tr("%1 is not as it was exported."),
    Messages::tr("If nobody meant to change it, ask for the zip again."))
MESSAGE(DoesNotCompile, Input, BadInput, Plain,
    Messages::tr("This script does not compile (%1)."),
    Messages::tr("Correct it, or add it to exclude."))
MESSAGE(FenceOpen, Input, BadInput, Plain,
    Messages::tr("A code block is never closed."),
    Messages::tr("Export the package again."))
MESSAGE(NamedFileMissing, Input, BadInput, Plain,
    Messages::tr("It names %1, which is not in the package."),
    Messages::tr("Export the package again."))
MESSAGE(SecretInPackage, Input, BadInput, Plain,
    Messages::tr("This file holds what looks like a token, so it must not be handed over."),
    Messages::tr("Remove it, from comments too, or add the file to exclude."))
MESSAGE(SecretValueInPackage, Input, BadInput, Plain,
    Messages::tr("This file holds the value of the secret %1."),
    Messages::tr("Remove it; or, if it is no secret, make it an environment variable of the "
                 "pipeline."))
MESSAGE(StillRunning, Input, BadInput, Plain,
    Messages::tr("The run is still going, and two people cannot write to one root."),
    Messages::tr("Stop it before the other person starts."))
MESSAGE(RootInsideSource, Input, BadInput, Plain,
    Messages::tr("The root %1 is inside the pipeline's own folder."),
    Messages::tr("Choose a root outside it, so that results do not mix with sources."))
MESSAGE(UnknownStage, Input, BadInput, Plain,
    Messages::tr("There is no stage “%1”."),
    Messages::tr("Give a number from 1 to %2, or an id such as “%3”."))
MESSAGE(DisabledStageChosen, Input, BadInput, Plain,
    Messages::tr("Stage “%1” is switched off."),
    Messages::tr("Remove its enabled = false to run it."))
MESSAGE(EditedWhileStarting, Input, BadInput, Plain,
    Messages::tr("%1 changed while the run was starting."),
    Messages::tr("Start again."))
MESSAGE(PlanChanged, Input, BadInput, Plain,
    Messages::tr("The pipeline changed since it was shown, so nothing was started."),
    Messages::tr("Look over what will run now, and press Start again."))
MESSAGE(CannotWrite, Input, BadInput, Plain,
    Messages::tr("%1 cannot be written (%2)."),
    Messages::tr("Free some disk space, or check the folder's permissions."))
MESSAGE(BadUsage, Input, BadInput, Plain,
    Messages::tr("%1"),
    Messages::tr("See tasuki-cli --help."))

// This PC, and the tools that reach a target

MESSAGE(NoWsl, Setup, PersonNeeded, Plain,
    Messages::tr("WSL is not installed, or could not be started (%1)."),
    Messages::tr("Run “wsl --install” in a PowerShell opened as administrator, then restart "
                 "Windows."))
MESSAGE(WslFailed, Setup, PersonNeeded, Plain,
    Messages::tr("WSL could not run a command (%1)."),
    Messages::tr("Check that “wsl -l -v” lists a distribution, or install one with “wsl "
                 "--install -d Ubuntu”."))
MESSAGE(WslBlocked, Setup, PersonNeeded, Plain,
    Messages::tr("wsl.exe does not answer."),
    Messages::tr("Wait a moment. If it goes on, run “wsl --shutdown” in PowerShell, or restart "
                 "Windows."))
MESSAGE(NoVirtualisation, Setup, PersonNeeded, Plain,
    Messages::tr("WSL cannot start its virtual machine (%1)."),
    Messages::tr("Run “wsl --install --no-distribution” in a PowerShell opened as administrator, "
                 "and switch on virtualisation in the PC's firmware settings."))
MESSAGE(NoDistro, Setup, PersonNeeded, Plain,
    Messages::tr("WSL has no Linux distribution that Tasuki can use; Docker's do not count."),
    Messages::tr("Run “wsl --install -d Ubuntu” in PowerShell, and start Ubuntu once to make "
                 "your user."))
MESSAGE(UnknownDistro, Setup, PersonNeeded, Plain,
    Messages::tr("WSL has no distribution named %1."),
    Messages::tr("Choose one of these: %2."))
MESSAGE(OutOfWslsReach, Setup, PersonNeeded, Plain,
    Messages::tr("The chosen WSL distribution cannot reach %1."),
    Messages::tr("Choose a folder on a local drive, or inside that distribution."))
MESSAGE(NoVenv, Setup, PersonNeeded, Plain,
    Messages::tr("Python cannot make a virtual environment here."),
    Messages::tr("Run “sudo apt install python3-venv” (on Windows, inside WSL), and try again."))
MESSAGE(InstallFailed, Setup, PersonNeeded, Plain,
    Messages::tr("The colab CLI could not be installed (%1)."),
    Messages::tr("Check the connection, and try again."))
MESSAGE(NoSsh, Setup, PersonNeeded, Plain,
    Messages::tr("The ssh program could not be started (%1)."),
    Messages::tr("Install the OpenSSH client; on Windows it is an optional feature."))
MESSAGE(HostKeyUnknown, Setup, PersonNeeded, Plain,
    Messages::tr("This PC does not know the host key of %1, so it cannot tell that it is the "
                 "right server."),
    Messages::tr("Run “ssh %1” in a terminal once, and compare the fingerprint with one from the "
                 "server's administrator."))
MESSAGE(HostKeyChanged, Setup, PersonNeeded, Plain,
    Messages::tr("The host key of %1 has changed. The server may have been reinstalled, or "
                 "someone may be posing as it."),
    Messages::tr("Ask its administrator. Only then remove the old key, as “ssh %1” in a terminal "
                 "explains."))
MESSAGE(SshDenied, Setup, PersonNeeded, Plain,
    Messages::tr("%1 refused the sign-in."),
    Messages::tr("Tasuki cannot type a password. Set up a key, and add it to ssh-agent if it has "
                 "a passphrase."))
MESSAGE(SshUnreachable, Setup, PersonNeeded, Plain,
    Messages::tr("%1 cannot be reached (%2)."),
    Messages::tr("Check the name, the network and any VPN."))
MESSAGE(NoPythonOnServer, Setup, PersonNeeded, Plain,
    Messages::tr("%1 did not start python3 (%2)."),
    Messages::tr("It needs Python 3.9 or later on the PATH of a command that ssh runs."))
MESSAGE(NoCondaEnv, Setup, PersonNeeded, Plain,
    Messages::tr("The server has no conda environment named %1."),
    Messages::tr("Check its name with “conda env list” there."))
MESSAGE(NoGcloud, Setup, PersonNeeded, Plain,
    Messages::tr("gcloud was not found (%1)."),
    Messages::tr("Install the Google Cloud CLI (on Windows, inside WSL)."))
MESSAGE(GcloudSignIn, Setup, PersonNeeded, Plain,
    Messages::tr("gcloud is not signed in."),
    Messages::tr("Run “gcloud auth login” (on Windows, inside WSL)."))
MESSAGE(VertexApiOff, Setup, PersonNeeded, Plain,
    Messages::tr("An API that the job needs is off in the project %2."),
    Messages::tr("Run “gcloud services enable aiplatform.googleapis.com storage.googleapis.com "
                 "--project %2”."))
MESSAGE(VertexPermission, Setup, PersonNeeded, Plain,
    Messages::tr("Google Cloud refused a permission (%1)."),
    Messages::tr("Ask for the roles Vertex AI User on %2 and Storage Object Admin on %3, and "
                 "Service Account User on any service_account."))
MESSAGE(VertexQuota, Setup, PersonNeeded, Plain,
    Messages::tr("The project's quota does not allow this job (%1)."),
    Messages::tr("Ask for more under IAM > Quotas in the console, or choose another region or "
                 "accelerator."))
MESSAGE(NoBucket, Setup, PersonNeeded, Plain,
    Messages::tr("The bucket %3 does not exist."),
    Messages::tr("Correct its name, or make it with “gcloud storage buckets create gs://%3”."))
MESSAGE(VertexRefused, Setup, PersonNeeded, Plain,
    Messages::tr("Vertex AI refused the job (%1)."),
    Messages::tr("Check the region, the machine, the accelerator and the image."))
MESSAGE(NoPython, Setup, PersonNeeded, Plain,
    Messages::tr("Python 3.9 or later was not found (%1)."),
    Messages::tr("Install it with “sudo apt install python3” (on Windows, inside WSL)."))
MESSAGE(NoColabCli, Setup, PersonNeeded, Plain,
    Messages::tr("The colab CLI was not found (%1)."),
    Messages::tr("Use Help > Set-up assistant or “tasuki-cli doctor --install-cli”, or install "
                 "it with “uv tool install google-colab-cli” (on Windows, inside WSL)."))
MESSAGE(OldColabCli, Setup, PersonNeeded, Plain,
    Messages::tr("The colab CLI is version %1, which loses healthy VMs; %2 or later is needed."),
    Messages::tr("Use Help > Set-up assistant or “tasuki-cli doctor --install-cli”, or upgrade "
                 "it with “uv tool upgrade google-colab-cli” (on Windows, inside WSL)."))
MESSAGE(BrokenColabCli, Setup, PersonNeeded, Plain,
    Messages::tr("The colab CLI does not start (%1)."),
    Messages::tr("Use Help > Set-up assistant or “tasuki-cli doctor --install-cli”, or reinstall "
                 "it with “uv tool install --reinstall google-colab-cli” (on Windows, inside "
                 "WSL)."))
MESSAGE(MissingSecret, Setup, PersonNeeded, Plain,
    Messages::tr("No value is stored for the secret %1."),
    Messages::tr("Enter it in the window, or set it in the environment of tasuki-cli."))
MESSAGE(SecretTooLarge, Setup, PersonNeeded, Plain,
    Messages::tr("%1 is over the keychain's limit of 2,560 bytes."),
    Messages::tr("Use a shorter token."))
MESSAGE(NoKeychain, Setup, PersonNeeded, Plain,
    Messages::tr("There is no keychain to store it in (%1)."),
    Messages::tr("It is kept in memory only, and must be entered again after Tasuki quits."))
MESSAGE(BadWebhook, Setup, PersonNeeded, Plain,
    Messages::tr("The webhook's address must begin with https://."),
    Messages::tr("Copy it again from ntfy, Slack or Discord."))
MESSAGE(WebhookFailed, Setup, PersonNeeded, Plain,
    Messages::tr("The webhook could not be delivered (%1)."),
    Messages::tr("Check its address, and the connection."))
MESSAGE(NotSignedIn, Setup, PersonNeeded, Plain,
    Messages::tr("The colab CLI is not signed in."),
    Messages::tr("Start a run on Colab; it asks you to sign in before it rents anything."))

// Why a stage is in its state, or will run

MESSAGE(StageDisabled, Reason, PersonNeeded, Plain, Messages::tr("Switched off in the manifest."))
MESSAGE(CutOff, Reason, PersonNeeded, Plain, Messages::tr("Its VM, Drive or runner went away."))
MESSAGE(Stopped, Reason, PersonNeeded, Plain, Messages::tr("It was stopped."))
MESSAGE(MarkerUnreadable, Reason, PersonNeeded, Plain,
    Messages::tr("Its marker %1 cannot be read."))
MESSAGE(DefinitionChanged, Reason, PersonNeeded, Plain,
    Messages::tr("Its definition in the manifest changed."))
MESSAGE(EnvChanged, Reason, PersonNeeded, Plain, Messages::tr("[env] changed."))
MESSAGE(InputChanged, Reason, PersonNeeded, Plain, Messages::tr("%1 changed."))
MESSAGE(EarlierRanAgain, Reason, PersonNeeded, NamesStage, Messages::tr("“%1” ran again since."))
MESSAGE(FileLost, Reason, PersonNeeded, Plain, Messages::tr("%1 is missing."))
MESSAGE(FileDiffers, Reason, PersonNeeded, Plain, Messages::tr("%1 is not as the stage left it."))
MESSAGE(Kept, Reason, PersonNeeded, Plain, Messages::tr("You kept this result."))
MESSAGE(NothingVerified, Reason, PersonNeeded, Plain, Messages::tr("Done, nothing verified."))
MESSAGE(OutputMissing, Reason, PersonNeeded, Plain, Messages::tr("It did not produce %1."))
MESSAGE(DamageRemains, Reason, PersonNeeded, Plain,
    Messages::tr("It ran again but left %1 damaged."),
    Messages::tr("Remove that file, or keep the result."))
MESSAGE(CannotStart, Reason, PersonNeeded, Plain, Messages::tr("It could not be started (%1)."))
MESSAGE(TimedOut, Reason, PersonNeeded, Plain, Messages::tr("It ran past its limit of %1 h."))
MESSAGE(Killed, Reason, PersonNeeded, Plain, Messages::tr("It was ended by signal %1 (%2)."))
MESSAGE(ExitStatus, Reason, PersonNeeded, Plain, Messages::tr("It exited with status %1."))
MESSAGE(NeverRan, Reason, PersonNeeded, Plain, Messages::tr("It has not run yet."))
MESSAGE(Forced, Reason, PersonNeeded, Plain, Messages::tr("You chose to run it."))
MESSAGE(EarlierWillRun, Reason, PersonNeeded, NamesStage, Messages::tr("“%1” runs before it."))
MESSAGE(OncePerVm, Reason, PersonNeeded, Plain, Messages::tr("Runs once on each VM."))
MESSAGE(NothingIncluded, Reason, PersonNeeded, Plain,
    Messages::tr("No file of %1 matches include."))
MESSAGE(WrongSize, Reason, PersonNeeded, Plain, Messages::tr("%1 arrived with the wrong size."))
MESSAGE(CellFailed, Reason, PersonNeeded, Plain,
    Messages::tr("Cell %1 failed: %2"),
    Messages::tr("Correct the cell, or skip it."))
MESSAGE(NoIpython, Reason, PersonNeeded, Plain,
    Messages::tr("A notebook needs IPython, which is not installed there."),
    Messages::tr("Add a per_vm stage that runs “pip install ipython”."))

// The course of a run

MESSAGE(RunStarted, Progress, PersonNeeded, Plain, Messages::tr("The run started."))
MESSAGE(VmRented, Progress, PersonNeeded, Plain, Messages::tr("A VM was rented (%1)."))
MESSAGE(DriveMounted, Progress, PersonNeeded, Plain, Messages::tr("Drive is mounted."))
MESSAGE(JobQueued, Progress, PersonNeeded, Plain,
    Messages::tr("Vertex AI is finding a machine. This can take several minutes."))
MESSAGE(GpusTaken, Progress, PersonNeeded, Plain, Messages::tr("Took GPU %1. In use by others: %2"))
MESSAGE(LeftoversEnded, Progress, PersonNeeded, Plain,
    Messages::tr("The leftover processes were ended."))
MESSAGE(SignalBack, Progress, PersonNeeded, Plain, Messages::tr("The signal is back."))
MESSAGE(VmReleased, Progress, PersonNeeded, Plain, Messages::tr("The VM is released."))

// What goes wrong while a run goes on

MESSAGE(NoSignal, Warning, PersonNeeded, Plain,
    Messages::tr("No signal from the VM."),
    Messages::tr("It may well be working. Tasuki is reconnecting, and rents nothing until it "
                 "knows."))
MESSAGE(SessionDropped, Warning, PersonNeeded, Plain,
    Messages::tr("The session dropped."),
    Messages::tr("Tasuki goes on from the first unfinished stage, on a new VM."))
MESSAGE(SignInFailed, Warning, PersonNeeded, UntilRented,
    Messages::tr("The sign-in did not go through."),
    Messages::tr("Try again, and tick every box on Google's page."))
MESSAGE(ConsentExpired, Warning, PersonNeeded, Plain,
    Messages::tr("The link has expired: the VM stopped waiting."),
    Messages::tr("You can still finish approving; Tasuki then mounts Drive again."))
MESSAGE(ConsentStale, Warning, PersonNeeded, Plain,
    Messages::tr("The link went stale: its VM is gone."),
    Messages::tr("Close any page opened from it. A new VM brings a new link."))
MESSAGE(ConsentDenied, Warning, PersonNeeded, Plain,
    Messages::tr("Access to Drive was declined."),
    Messages::tr("No stage can run without it. Approve it, or stop the run."))
MESSAGE(ConsentMissing, Warning, PersonNeeded, Plain,
    Messages::tr("Drive had not been approved yet."),
    Messages::tr("Finish Google's page first, then say that you have approved."))
MESSAGE(WrongAccount, Warning, PersonNeeded, Plain,
    Messages::tr("Colab did not accept the approval."),
    Messages::tr("Approve again with the account that the colab CLI is signed in to, and finish "
                 "the page."))
MESSAGE(DriveLost, Warning, PersonNeeded, Plain,
    Messages::tr("Drive was disconnected from the VM."),
    Messages::tr("Tasuki mounts it again and resumes the stage."))
MESSAGE(RunnerDied, Warning, PersonNeeded, UntilAttemptEnds,
    Messages::tr("The runner was ended unexpectedly."),
    Messages::tr("Tasuki starts it again from the first unfinished stage."))
MESSAGE(OrphanVm, Warning, PersonNeeded, Notifies,
    Messages::tr("The VM %1 appeared while the answer to a rental was lost."),
    Messages::tr("It is probably this run's, and it is being billed. No other is rented until "
                 "you stop it or say that it is not."))
MESSAGE(GpuSkipped, Warning, PersonNeeded, UntilRented,
    Messages::tr("No %1 is to be had."),
    Messages::tr("Trying %2."))
MESSAGE(WaitingForCapacity, Warning, PersonNeeded, UntilRented,
    Messages::tr("Colab has no VM to give just now, or you have too many."),
    Messages::tr("Tasuki asks again in %1 s. Nothing is being billed."))
MESSAGE(ReleaseFailed, Warning, PersonNeeded, Notifies,
    Messages::tr("The VM could not be released, and is still being billed."),
    Messages::tr("Tasuki keeps trying. You can also end it in Colab, under Runtime > Manage "
                 "sessions."))
MESSAGE(FilesChanged, Warning, PersonNeeded, Plain,
    Messages::tr("Files that are no stage's input changed: %1."),
    Messages::tr("Finished stages stay finished. List these under inputs if their results depend "
                 "on them."))
MESSAGE(FilesWithheld, Warning, PersonNeeded, Plain,
    Messages::tr("These edited files were not sent, because a stage has written its own: %1."),
    Messages::tr("Stages use the copies in the root. Remove those to have yours sent."))
MESSAGE(NotFlushed, Warning, PersonNeeded, Plain,
    Messages::tr("Drive was not flushed before the VM went."),
    Messages::tr("The newest files may be missing. The next start checks them."))
MESSAGE(CheckpointTorn, Warning, PersonNeeded, UntilAttemptEnds,
    Messages::tr("%1 is incomplete (%2), and was moved aside."),
    Messages::tr("The stage resumes from an earlier checkpoint, if there is one."))
MESSAGE(CheckpointsSetAside, Warning, PersonNeeded, NamesStage | UntilAttemptEnds,
    Messages::tr("Stage “%1” starts fresh, so its earlier checkpoints were moved aside."),
    Messages::tr("They are under .tasuki/aside in the root."))
MESSAGE(EphemeralWrite, Warning, PersonNeeded, NamesStage | Notifies,
    Messages::tr("Stage “%1” has written %2 GiB outside the root, most of it in %3."),
    Messages::tr("That is lost with the VM. Write results under the root, and temporary files "
                 "under TASUKI_SCRATCH."))
MESSAGE(Stalled, Warning, PersonNeeded, NamesStage | Notifies | UntilAttemptEnds,
    Messages::tr("Stage “%1” has printed nothing for %2 min, and the GPU is idle."),
    Messages::tr("Read its log, and stop the run if it is stuck: the VM is being billed."))
MESSAGE(DriveRoomUnknown, Warning, PersonNeeded, Plain,
    Messages::tr("Tasuki cannot tell whether Drive has %1 GiB free."),
    Messages::tr("Drive reports no more than the VM's disk. Check your storage at "
                 "drive.google.com."))
MESSAGE(RateUnknown, Warning, PersonNeeded, Plain,
    Messages::tr("Colab did not say what this VM costs, so the units limit cannot be kept."),
    Messages::tr("The hours limit still holds."))
MESSAGE(WaitingForGpus, Warning, PersonNeeded, Plain,
    Messages::tr("Waiting until %1 of the GPUs are free."),
    Messages::tr("In use: %2"))
MESSAGE(Leftovers, Warning, PersonNeeded, Plain,
    Messages::tr("Earlier runs of yours left processes on the server: %1."),
    Messages::tr("They may be holding GPUs. Other people's are never listed or ended."))

// How a run ends

MESSAGE(RunFinished, Ending, Success, Plain, Messages::tr("The run finished."))
MESSAGE(RunStopped, Ending, PersonNeeded, Plain,
    Messages::tr("The run was stopped."),
    Messages::tr("Start again to go on from the first unfinished stage."))
MESSAGE(StageFailed, Ending, Failed, NamesStage | InvitesRetry,
    Messages::tr("Stage “%1” failed."),
    Messages::tr("Read its log, fix the cause, and start again."))
MESSAGE(DamageDecision, Ending, PersonNeeded, NamesTwoStages | InvitesRetry,
    Messages::tr("Stage “%1” is damaged, and running it again would outdate “%2”."),
    Messages::tr("Run from “%1”, or keep its result as it is."))
MESSAGE(CannotKeep, Ending, BadInput, NamesStage | InvitesRetry,
    Messages::tr("Stage “%1” cannot be kept: its output %2 does not exist."),
    Messages::tr("Put the output there, or run the stage."))
MESSAGE(NeedGpu, Ending, Failed, Plain,
    Messages::tr("The pipeline needs a GPU, and this machine has none."),
    Messages::tr("List one under gpu in [target]."))
MESSAGE(NeedGpus, Ending, Failed, Plain,
    Messages::tr("The pipeline asks for GPUs (%1), and the server has %2."),
    Messages::tr("Correct gpus, or check that nvidia-smi works there."))
MESSAGE(NeedVram, Ending, Failed, Plain,
    Messages::tr("The pipeline needs %1 GiB of GPU memory, and this GPU has %2 GiB."),
    Messages::tr("List a larger GPU, or lower vram_gib."))
MESSAGE(NeedBf16, Ending, Failed, Plain,
    Messages::tr("The pipeline needs bf16, which this GPU lacks."),
    Messages::tr("List an L4, A100 or H100, or train in fp16."))
MESSAGE(NeedDisk, Ending, Failed, Plain,
    Messages::tr("%1 GiB of disk are needed, and there are %2 GiB."),
    Messages::tr("Choose a machine with a larger disk, or use fewer files."))
MESSAGE(NeedDrive, Ending, Failed, Plain,
    Messages::tr("%1 GiB are needed where the root is, and there are %2 GiB."),
    Messages::tr("Make room there. On Drive, empty the Trash too."))
MESSAGE(NeedImport, Ending, Failed, InvitesRetry,
    Messages::tr("%1 cannot be imported (%2)."),
    Messages::tr("Install it in a per_vm stage at the start of the pipeline."))
MESSAGE(NeedCommand, Ending, Failed, InvitesRetry,
    Messages::tr("The needed command “%1” failed (%2). %3"),
    Messages::tr("Install or build it in a per_vm stage at the start of the pipeline."))
MESSAGE(NeedOutput, Ending, Failed, InvitesRetry,
    Messages::tr("The output of “%1” lacks “%2”. %3"),
    Messages::tr("Install or build it in a per_vm stage at the start of the pipeline."))
MESSAGE(Budget, Ending, PersonNeeded, Plain,
    Messages::tr("The run reached its limit of hours or compute units, and was stopped."),
    Messages::tr("Start again for a new allowance, or raise [limits] in pipeline.toml."))
MESSAGE(DriveQuota, Ending, PersonNeeded, Plain,
    Messages::tr("Drive takes no more writes, so the run was stopped."),
    Messages::tr("Free some space and empty Drive's Trash. If there is room, a daily limit was "
                 "hit: wait up to a day."))
MESSAGE(RootBusy, Ending, PersonNeeded, Plain,
    Messages::tr("Another run is using %1."),
    Messages::tr("Wait for it or stop it, or give this pipeline another root."))
MESSAGE(RootMissing, Ending, PersonNeeded, Plain,
    Messages::tr("This run continues someone else's, and their results are not at %1. Nothing "
                 "was run."),
    Messages::tr("Have them share that folder with you as an editor, and add a shortcut to it at "
                 "that place in your Drive; or start fresh."))
MESSAGE(LinkBlocked, Ending, PersonNeeded, Plain,
    Messages::tr("%1 already holds files on the VM, so it cannot be made a link."),
    Messages::tr("Choose another path in links."))
MESSAGE(FilesInTheWay, Ending, PersonNeeded, Plain,
    Messages::tr("%1 already holds other files with the names of the pipeline's: %2. They were "
                 "left as they are, and no stage was run."),
    Messages::tr("Rename them there. Or, to use them, copy them over those in the pipeline's "
                 "folder. Then start again."))
MESSAGE(DownloadCorrupt, Ending, PersonNeeded, Plain,
    Messages::tr("A piece of the download keeps failing its checksum."),
    Messages::tr("Start again; what has arrived is kept."))
MESSAGE(JobFailed, Ending, PersonNeeded, Plain,
    Messages::tr("The job failed before the pipeline began (%1)."),
    Messages::tr("Check that the image exists and has python3, and that the job's account may "
                 "use the bucket."))
MESSAGE(SecretUnreadable, Ending, PersonNeeded, Plain,
    Messages::tr("The job could not read %1 from Secret Manager (%2)."),
    Messages::tr("Make the entry, set service_account, and give that account the Secret Accessor "
                 "role."))
MESSAGE(StorageError, Ending, PersonNeeded, Plain,
    Messages::tr("A file could not be read or written (%1)."),
    Messages::tr("Check the free space and the permissions there; on Colab, check Drive's quota. "
                 "Then start again."))
MESSAGE(RunnerError, Ending, Failed, Plain,
    Messages::tr("The runner met an unexpected error (%1)."),
    Messages::tr("Start again, and report it if it comes back."))
MESSAGE(FlushUnconfirmed, Ending, PersonNeeded, Plain,
    Messages::tr("The stages finished, but Drive did not confirm that it has every file."),
    Messages::tr("Start again: Tasuki checks the files, and repeats only what is missing."))
MESSAGE(NobodyAnswered, Ending, PersonNeeded, Plain,
    Messages::tr("Drive was not approved in time, so the run paused."),
    Messages::tr("Start again when you can approve it."))
MESSAGE(NoProgress, Ending, PersonNeeded, Plain,
    Messages::tr("The run was cut off %1 times in a row without progress, so Tasuki stopped "
                 "trying."),
    Messages::tr("Read the log, or try again later."))
MESSAGE(GpuRefused, Ending, PersonNeeded, Plain,
    Messages::tr("Colab refused this GPU for your account: %1."),
    Messages::tr("Check your plan and compute units, or list another GPU in pipeline.toml."))
MESSAGE(NoCapacity, Ending, PersonNeeded, Plain,
    Messages::tr("Colab had no VM to give."),
    Messages::tr("End sessions that you do not need, list another GPU, or try again later."))
MESSAGE(RentFailed, Ending, PersonNeeded, Plain,
    Messages::tr("No VM could be rented (%1)."),
    Messages::tr("Check the connection and the free disk space, and start again."))
MESSAGE(Unreachable, Ending, PersonNeeded, Plain,
    Messages::tr("Colab cannot be reached (%1)."),
    Messages::tr("Check the connection, and start again. Nothing was rented."))
MESSAGE(MountFailed, Ending, PersonNeeded, Plain,
    Messages::tr("Drive could not be mounted (%1)."),
    Messages::tr("Start again. On Google's page, allow everything that it asks for."))
MESSAGE(SubmitFailed, Ending, PersonNeeded, Plain,
    Messages::tr("The pipeline could not be sent to the VM (%1)."),
    Messages::tr("Check the connection, and start again."))
MESSAGE(UntrustedLink, Ending, PersonNeeded, Plain,
    Messages::tr("The colab CLI gave a link that is not Google's sign-in page (%1), so it was "
                 "not opened."),
    Messages::tr("Reinstall the CLI, and check its OAuth client configuration."))
MESSAGE(NobodyToAsk, Ending, PersonNeeded, Plain,
    Messages::tr("Google needs a person's approval, and standard input is closed."),
    Messages::tr("Run this in a terminal, or open the pipeline in the window."))
MESSAGE(StopUndelivered, Ending, PersonNeeded, Plain,
    Messages::tr("The VM cannot be reached, so it may still be running."),
    Messages::tr("Stop it again when the connection is back, or end it in Colab, under Runtime > "
                 "Manage sessions."))
MESSAGE(AlreadyUnderway, Ending, PersonNeeded, Plain,
    Messages::tr("This run is already under way, with another choice of stages."),
    Messages::tr("Attach to it by leaving out the choice, or stop it first."))
MESSAGE(NothingToPlan, Ending, PersonNeeded, Plain,
    Messages::tr("This run is under way, so there is no Start to plan."),
    Messages::tr("See how far it is with “status”, or stop it first."))
