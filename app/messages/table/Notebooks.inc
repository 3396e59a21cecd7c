// What is seen of notebooks, and of scripts that were written for a fresh VM.

MESSAGE(LostInRestart, Reason, PersonNeeded, Plain,
    Messages::tr("Cell %1 uses “%2”, which was lost when cell %3 restarted the runtime."),
    Messages::tr("Set it again after cell %3, or skip that cell if no restart is needed."))
MESSAGE(CellEndedEarly, Warning, PersonNeeded, NamesStage,
    Messages::tr("In stage “%1”, cell %2 ended itself early, so the code after that did not run."),
    Messages::tr("Read the log. If that code should run, take the exit out of the cell."))
MESSAGE(UploadNotChosen, Reason, PersonNeeded, Plain,
    Messages::tr("Cell %1 asks for a file with files.upload(), and none was chosen for it."),
    Messages::tr("Put the file in the pipeline's folder and list it under the stage's uploads, or "
                 "skip the cell."))
MESSAGE(KeptFromVm, Warning, PersonNeeded, NamesStage,
    Messages::tr("Stage “%1” left results on the VM's own disk, so they were copied to %2 in its "
                 "results folder."),
    Messages::tr("Look for them there, and have later stages read them there."))
MESSAGE(LeftOnVm, Warning, PersonNeeded, NamesStage | Notifies,
    Messages::tr("Stage “%1” left %2 (%3 GiB) on the VM's own disk. That was not copied, and is "
                 "lost with the VM."),
    Messages::tr("To keep it, have the notebook save it under MyDrive or pass it to "
                 "files.download()."))
MESSAGE(CellMetEarlierWork, Reason, PersonNeeded, Plain,
    Messages::tr("Line %2 of cell %1 failed on %3, which an earlier run of this stage left."),
    Messages::tr("Change that line to accept what is there, or remove %3."))
MESSAGE(ScriptMetEarlierWork, Warning, PersonNeeded, NamesStage,
    Messages::tr("Line %3 of %2 failed on %4, which an earlier run of stage “%1” left."),
    Messages::tr("Change that line to accept what is there, or remove %4."))
MESSAGE(WandbOffline, Warning, PersonNeeded, NamesStage,
    Messages::tr("Stage “%1” has no key for Weights & Biases, so that runs offline."),
    Messages::tr("To see the run on its site, add WANDB_API_KEY to the secrets, or send it "
                 "afterwards with “wandb sync”."))
