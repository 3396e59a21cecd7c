// The manifest, the files that it names, importing and packages.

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
    Messages::tr("Correct this line: put text in quotes, and close each quote and bracket."))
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
    Messages::tr("Give an absolute path of your own, such as /content/my-project, outside "
                 "/content/drive and the system's folders."))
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
MESSAGE(NeedsMinutes, Input, BadInput, Plain,
    Messages::tr("“%1” must be a number of minutes, and not negative."),
    Messages::tr("Write it without quotes or a unit, as %1 = 10."))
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
    Messages::tr("Add checkpoints = \"…\", naming the folder that the script saves in."))
MESSAGE(NothingSaves, Input, BadInput, Plain,
    Messages::tr("save_every_minutes has no effect without auto_resume."),
    Messages::tr("Add auto_resume = true, or remove save_every_minutes."))
MESSAGE(NotForDownload, Input, BadInput, Plain,
    Messages::tr("%1 has no effect on a stage that downloads a model."),
    Messages::tr("Move it to the stage that runs your script or notebook."))
MESSAGE(UploadNotSent, Input, BadInput, Plain,
    Messages::tr("uploads names “%1”, which is not a file that is sent."),
    Messages::tr("Put the file in the pipeline's folder, and check its spelling and the exclude "
                 "list. Name each file, and not its folder."))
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
    Messages::tr("List data and results under exclude, and keep them in the root instead."))
MESSAGE(FilesTooLarge, Input, BadInput, Plain,
    Messages::tr("The pipeline's folder is over the limit of %1 MiB."),
    Messages::tr("List data and results under exclude, and keep them in the root instead."))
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
MESSAGE(Bf16Unsupported, Input, BadInput, Plain,
    Messages::tr("bf16 is switched on, and a T4 cannot do it."),
    Messages::tr("Use fp16, or take T4 out of the GPU list."))
MESSAGE(EphemeralPath, Input, BadInput, Plain,
    Messages::tr("%1 is on the VM's own disk, and is lost when the session drops."),
    Messages::tr("Write under MyDrive or the pipeline's root, or add a link for this folder."))
MESSAGE(InteractiveInput, Input, BadInput, Plain,
    Messages::tr("%1 waits for a person, and nobody can answer a stage."),
    Messages::tr("Remove it, or pass the value as an argument or a secret."))
MESSAGE(ColabUserdata, Input, BadInput, Plain,
    Messages::tr("userdata.get reads %1, which is not among the pipeline's secrets."),
    Messages::tr("Add %1 to secrets."))
MESSAGE(SecretInSource, Input, BadInput, Plain,
    Messages::tr("This line holds what looks like a token, which would be stored with the "
                 "results."),
    Messages::tr("Revoke the token, list a name in secrets, and read it from the environment."))
MESSAGE(MissingArgument, Input, BadInput, Plain,
    Messages::tr("The script requires %1, and stage “%2” does not give it."),
    Messages::tr("Add it to the stage's arguments."))
MESSAGE(NoResume, Input, BadInput, Plain,
    Messages::tr("Stage “%1” trains, and would start from step 0 after a drop."),
    Messages::tr("Turn on auto_resume, and set save_every_minutes."))
MESSAGE(LoopNoResume, Input, BadInput, Plain,
    Messages::tr("Stage “%1” trains in a loop of its own. After a drop it starts from step 0, "
                 "unless the script itself loads a checkpoint."),
    Messages::tr("Add the few lines that the manual gives for a plain loop, or set checkpoints "
                 "and resume_args."))
MESSAGE(ResumeUnknown, Input, BadInput, Plain,
    Messages::tr("Stage “%1” trains with %2, whose code is not here. It resumes after a drop "
                 "only if that uses transformers' Trainer, Lightning, Keras 3 or Ultralytics, or "
                 "has the resume options of diffusers' or kohya's scripts."),
    Messages::tr("With auto_resume on, the run will show whether it does."))
MESSAGE(NeverEnds, Input, BadInput, Plain,
    Messages::tr("“%1” runs until a person stops it, and would hold the machine until the time "
                 "limit."),
    Messages::tr("Skip its cell, or remove the line."))
MESSAGE(UploadWanted, Input, BadInput, Plain,
    Messages::tr("files.upload() asks for a file, and none has been chosen for stage “%1”."),
    Messages::tr("Put the file in the pipeline's folder, and choose it in the stage's uploads."))
MESSAGE(WandbWillBeOffline, Input, BadInput, Plain,
    Messages::tr("This reports to Weights & Biases. With no key, wandb runs offline and sends "
                 "nothing."),
    Messages::tr("To see the run there, add WANDB_API_KEY to secrets."))
MESSAGE(MachineNotOffered, Input, BadInput, Plain,
    Messages::tr("The notebook was saved for %1, which Tasuki cannot rent."),
    Messages::tr("Check that it runs on the proposed machine."))
MESSAGE(WindowsBinary, Input, BadInput, Plain,
    Messages::tr("%1 is for Windows, and stages run on Linux."),
    Messages::tr("Use its Linux counterpart, or remove it."))
MESSAGE(HomeOutsideRoot, Input, BadInput, Plain,
    Messages::tr("The scripts write in MyDrive/%1, but the root is %2. That is checked only "
                 "where the VM lets Tasuki see it, and a handoff needs both folders shared."),
    Messages::tr("You can leave it so. Or make %1 the root, and these stages run again: %3."))
MESSAGE(WritesOutsideRoot, Input, BadInput, Plain,
    Messages::tr("%1 is outside the root, %2. That is checked only where the VM "
                 "lets Tasuki see it, and a handoff needs it shared too."),
    Messages::tr("You can leave it so. Or add the path to the outputs of stage “%3”, which then "
                 "runs again."))
MESSAGE(ProposedRoot, Input, BadInput, Plain,
    Messages::tr("It writes in MyDrive/%1, so that folder is the root. The scripts are copied "
                 "there, but over no file of yours."))
MESSAGE(ProposedPerVm, Input, BadInput, Plain,
    Messages::tr("It installs software, so it runs once on each VM."))
MESSAGE(ProposedDisabled, Input, BadInput, Plain,
    Messages::tr("It starts a server that never ends, so it is switched off."))
MESSAGE(ProposedResume, Input, BadInput, Plain,
    Messages::tr("It trains with %1, so it is set to save about every 10 minutes and to resume "
                 "after a drop."))
MESSAGE(ProposedResumeByEpoch, Input, BadInput, Plain,
    Messages::tr("It trains with %1, so it is set to resume after a drop, from the last epoch "
                 "that ended."))
MESSAGE(ProposedMachine, Input, BadInput, Plain,
    Messages::tr("It was saved in Colab with this GPU: %1."))
MESSAGE(ProposedBf16Gpu, Input, BadInput, Plain,
    Messages::tr("It switches bf16 on, which a T4 cannot do, so it needs an L4 or better."))
MESSAGE(ProposedSecret, Input, BadInput, Plain,
    Messages::tr("It reads %1, so you are asked for that. If it works without, take the name out "
                 "of secrets."))
MESSAGE(ProposedData, Input, BadInput, Plain,
    Messages::tr("It is taken to prepare the data, since %1 names its folder."))
MESSAGE(ProposedLink, Input, BadInput, Plain,
    Messages::tr("%1 is made to lead into the pipeline's root, so that what is written there is "
                 "kept."))
MESSAGE(ProposedSkip, Input, BadInput, Plain,
    Messages::tr("Cell %1 is skipped: it comes after the training, and publishes or waits for a "
                 "person."))
MESSAGE(ProposedSkipEndless, Input, BadInput, Plain,
    Messages::tr("Cell %1 is skipped: it runs until a person stops it."))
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
    Messages::tr("Large data belongs in the root or in a download stage."))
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
MESSAGE(SecretTooShort, Warning, PersonNeeded, Plain,
    Messages::tr("The secret %1 has fewer than four characters, so it is not masked in logs."),
    Messages::tr("Check its value. If it is no secret, move it to [env]."))
MESSAGE(SecretNotSought, Input, BadInput, Plain,
    Messages::tr("The secret %1 has fewer than eight characters, so the files were not searched "
                 "for it."),
    Messages::tr("Make sure yourself that no file holds it."))
MESSAGE(CredentialSent, Input, BadInput, Plain,
    Messages::tr("%1 usually holds a login. It is copied to the root, where anyone who shares "
                 "that folder can read it."),
    Messages::tr("Use secrets instead, and move the file away or list it under exclude."))
MESSAGE(CredentialLeftOut, Input, BadInput, Plain,
    Messages::tr("%1 usually holds a login, so it was left out of the zip."),
    Messages::tr("If a stage reads it, the recipient needs their own. A run copies it to the "
                 "root: delete it there before you share that folder."))
MESSAGE(CredentialWasInput, Input, BadInput, Plain,
    Messages::tr("A login file is among the inputs of stage “%1”, so for the recipient that stage "
                 "counts as changed."),
    Messages::tr("Tell them to run with --keep %1, so that its work is kept."))
MESSAGE(CredentialWanted, Input, BadInput, Plain,
    Messages::tr("The sender's %1 was left out, because it usually holds a login."),
    Messages::tr("If a stage reads it, put your own in the pipeline's folder."))
MESSAGE(CredentialInPackage, Input, BadInput, Plain,
    Messages::tr("%1 usually holds a login, so it must not be handed over."),
    Messages::tr("Export again, which leaves it out. If the zip was shared, change that login."))
MESSAGE(MisnamedManifest, Input, BadInput, Plain,
    Messages::tr("%1 looks like a manifest, but is not read: its GPU, arguments and checkpoints "
                 "do not apply."),
    Messages::tr("Rename it to exactly pipeline.toml. Explorer may be hiding the end of its "
                 "name."))
MESSAGE(NestedTooDeep, Input, BadInput, Plain,
    Messages::tr("This line nests keys or brackets more than %1 deep, and no key of a manifest "
                 "does."),
    Messages::tr("Correct the line, or put the text in quotes."))
MESSAGE(ValueTooLong, Input, BadInput, Plain,
    Messages::tr("“%1” is over the limit of %2 bytes that Linux sets."),
    Messages::tr("Shorten it, or move the text into a file."))
MESSAGE(NumberRespelt, Input, BadInput, Plain,
    Messages::tr("The number %1 reaches the stage as %2."),
    Messages::tr("To pass it as it is, write it in quotes: \"%1\"."))
MESSAGE(ExcludeTooComplex, Input, BadInput, Plain,
    Messages::tr("A pattern in exclude has too many wildcards to be tried on %1."),
    Messages::tr("Write it with fewer * and **."))
MESSAGE(NameNotUtf8, Input, BadInput, Plain,
    Messages::tr("%1 is not sent, because its name is not UTF-8. Its bytes are shown as %XX."),
    Messages::tr("Rename it. If it came from a Windows zip, import that zip instead of unpacking"
                 " it."))
MESSAGE(SpecialFileSkipped, Input, BadInput, Plain,
    Messages::tr("%1 is a pipe, a socket or a device, and is not sent."),
    Messages::tr("Put a real file there, or list it under exclude."))
MESSAGE(UnreadableSkipped, Input, BadInput, Plain,
    Messages::tr("%1 cannot be opened, so nothing in it is sent."),
    Messages::tr("Check its permissions and the length of its path, or list it under exclude."))
MESSAGE(PartlyReviewed, Input, BadInput, Plain,
    Messages::tr("This file is too large, or this line too long, to be checked in full for "
                 "mistakes. It was searched for tokens, and is sent whole."),
    Messages::tr("To have all of it checked, move its data into a file of its own."))
MESSAGE(DrivePathsNotFollowed, Input, BadInput, Plain,
    Messages::tr("Stage “%1” builds too many MyDrive paths for all of them to be checked before it"
                 " runs."),
    Messages::tr("Make sure yourself that it writes under the root."))
MESSAGE(TableTooLarge, Input, BadInput, Plain,
    Messages::tr("%1 is over the limit of %2 MiB for a table or a trainer_state.json."),
    Messages::tr("Give a part of it, or the training log."))
