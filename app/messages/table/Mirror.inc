// The mirror between the VM's disk and a store on this PC or in a bucket.

MESSAGE(TransferStalled, Ending, PersonNeeded, Notifies,
    Messages::tr("Nothing has moved between the VM and where the results are kept for %1 min."),
    Messages::tr("What was called safe still is. Check the connection, and keep this PC awake if "
                 "the results are kept on it."))
MESSAGE(SavesOutrunStore, Warning, PersonNeeded, NamesStage | Notifies,
    Messages::tr("Stage “%1” saves every %2 s, and a checkpoint takes %3 s to carry at the "
                 "measured %4 MB/s."),
    Messages::tr("The newest goes first, so a drop costs more than one save's work. Save less "
                 "often, or keep the results elsewhere."))
MESSAGE(RestoringEverything, Warning, PersonNeeded, Plain,
    Messages::tr("This VM does not let Tasuki see which files a stage opens, so all %1 stored "
                 "files are brought first."),
    Messages::tr("It only takes longer. Delete stored files that you no longer need."))
MESSAGE(OwnFilesHidden, Warning, PersonNeeded, Plain,
    Messages::tr("A stage moved or deleted files that you had stored: %1 in all, such as %2."),
    Messages::tr("The originals stay stored, and this pipeline no longer sees them. To let it see "
                 "one again, save it anew or rename it."))
MESSAGE(StoredFileAltered, Ending, PersonNeeded, Plain,
    Messages::tr("The stored file %1 is not what was sent."),
    Messages::tr("Put the original back if you changed it. Otherwise start again, and Tasuki "
                 "checks the file as it is."))
MESSAGE(MirrorFailed, Ending, PersonNeeded, Notifies,
    Messages::tr("The VM could not copy files to or from where the results are kept (%1)."),
    Messages::tr("What was called safe still is. Check the room on the VM's disk, and start "
                 "again."))
