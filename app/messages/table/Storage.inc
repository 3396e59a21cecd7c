// The store and the machine's disk.

MESSAGE(DriveLost, Warning, PersonNeeded, Plain,
    Messages::tr("Drive was disconnected from the VM."),
    Messages::tr("Tasuki mounts it again and resumes the stage."))
MESSAGE(NotFlushed, Warning, PersonNeeded, Plain,
    Messages::tr("Drive was not flushed before the VM went."),
    Messages::tr("The newest files may be missing. The next start checks them."))
MESSAGE(EphemeralWrite, Warning, PersonNeeded, NamesStage | Notifies,
    Messages::tr("Stage “%1” has written %2 GiB outside the root, most of it in %3."),
    Messages::tr("That is lost with the VM. Write results under the root, and temporary files "
                 "under TASUKI_SCRATCH."))
MESSAGE(DriveRoomUnknown, Warning, PersonNeeded, Plain,
    Messages::tr("Tasuki cannot tell whether Drive has %1 GiB free."),
    Messages::tr("Drive reports no more than the VM's disk. Check your storage at "
                 "drive.google.com."))
MESSAGE(NeedDisk, Ending, Failed, Plain,
    Messages::tr("%1 GiB of disk are needed, and there are %2 GiB."),
    Messages::tr("Choose a machine with a larger disk, or use fewer files."))
MESSAGE(NeedDrive, Ending, Failed, Plain,
    Messages::tr("%1 GiB are needed where the root is, and there are %2 GiB."),
    Messages::tr("Make room there. On Drive, empty the Trash too."))
MESSAGE(DriveQuota, Ending, PersonNeeded, Plain,
    Messages::tr("Drive takes no more writes, so the run was stopped."),
    Messages::tr("Free some space and empty Drive's Trash. If there is room, a daily limit was "
                 "hit: wait up to a day."))
MESSAGE(RootBusy, Ending, PersonNeeded, Plain,
    Messages::tr("Another run is using %1."),
    Messages::tr("Wait for it or stop it, or give this pipeline another root."))
MESSAGE(StorageError, Ending, PersonNeeded, Plain,
    Messages::tr("A file could not be read or written (%1)."),
    Messages::tr("Check the free space and the permissions there; on Colab, check Drive's quota. "
                 "Then start again."))
MESSAGE(FlushUnconfirmed, Ending, PersonNeeded, Plain,
    Messages::tr("The stages finished, but Drive did not confirm that it has every file."),
    Messages::tr("Start again: Tasuki checks the files, and repeats only what is missing."))
MESSAGE(StoreSilent, Warning, PersonNeeded, Notifies | UntilAttemptEnds | UntilStoreBack,
    Messages::tr("%1 has not answered for %2 s, so nothing can be saved there just now."),
    Messages::tr("Tasuki waits up to 15 minutes for it. You can stop the run meanwhile."))
MESSAGE(StoreRefusesWrites, Warning, PersonNeeded, Notifies | UntilAttemptEnds | UntilStoreBack,
    Messages::tr("Drive is refusing writes. The stage goes on, and Tasuki keeps trying for %1 "
                 "min."),
    Messages::tr("If Drive is full, free some space and empty its Trash."))
MESSAGE(UploadsStalled, Warning, PersonNeeded, Notifies | UntilAttemptEnds | UntilStoreBack,
    Messages::tr("Nothing has been uploaded to Drive for %1 min, though files are waiting."),
    Messages::tr("They would be lost with the VM. Check at drive.google.com whether Drive is "
                 "full, and empty its Trash."))
MESSAGE(DriveFull, Warning, PersonNeeded, Notifies | UntilAttemptEnds | UntilStoreBack,
    Messages::tr("Drive is full, so new files may be staying on the VM."),
    Messages::tr("They would be lost with it. Free some space and empty Drive's Trash now; the "
                 "stage goes on."))
MESSAGE(StoreBack, Progress, PersonNeeded, Plain, Messages::tr("Saving works again."))
MESSAGE(RecordWaiting, Warning, PersonNeeded, NamesStage | Notifies | UntilStoreBack,
    Messages::tr("Stage “%1” has finished, but Drive refuses the record of that."),
    Messages::tr("Tasuki keeps trying for %2 min, and the VM is being billed. Free some space and "
                 "empty Drive's Trash."))
MESSAGE(DiskFilled, Warning, PersonNeeded, Notifies | UntilAttemptEnds,
    Messages::tr("The machine's disk is full, so the log and new files may be incomplete."),
    Messages::tr("Have the stage keep fewer files, or choose a machine with a larger disk."))
MESSAGE(CheckpointRoom, Warning, PersonNeeded, NamesStage | Notifies | UntilAttemptEnds,
    Messages::tr("A checkpoint of stage “%1” takes %2 GiB, and the %3 GiB that are free hold %4 "
                 "more."),
    Messages::tr("Make room now, or have the script keep fewer checkpoints. On Drive, empty the "
                 "Trash too."))
MESSAGE(CheckpointForecast, Progress, PersonNeeded, NamesStage,
    Messages::tr("Stage “%1” is to save %2 more checkpoints of %3 GiB, and there is room for %4. "
                 "That is enough if the script deletes old ones."))
MESSAGE(CheckpointsKept, Progress, PersonNeeded, NamesStage,
    Messages::tr("Stage “%1” deleted %2, which Tasuki has kept, since nothing newer was confirmed "
                 "on Drive."))
MESSAGE(SaveCutShort, Warning, PersonNeeded, NamesStage,
    Messages::tr("Stage “%1” was still busy %2 s after it was asked to stop, and was ended."),
    Messages::tr("The next start uses the newest checkpoint that is whole."))
MESSAGE(StoreHung, Ending, PersonNeeded, Plain,
    Messages::tr("%1 did not answer for %2 min, so the run was stopped."),
    Messages::tr("Start again on a new machine, or once the folder answers. What had arrived "
                 "there is kept."))
