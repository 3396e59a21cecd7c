// Carrying files between a VM and the folder on this PC.

MESSAGE(PcDiskFull, Warning, PersonNeeded, Notifies | UntilAttemptEnds,
    Messages::tr("This PC's disk has no room for new files in %1."),
    Messages::tr("Free some space on it, and saving goes on by itself. Until then new files are "
                 "only on the VM. What was already safe still is."))
MESSAGE(PcCannotWrite, Warning, PersonNeeded, Notifies | UntilAttemptEnds,
    Messages::tr("%1 cannot be saved on this PC: %2"),
    Messages::tr("Close any program that has it open, and check that you may write there. What "
                 "was already safe still is."))
MESSAGE(PcCannotRead, Warning, PersonNeeded, Notifies | UntilAttemptEnds,
    Messages::tr("%1 cannot be read on this PC: %2"),
    Messages::tr("Close any program that has it open, and check that its disk is connected."))
MESSAGE(PcFileChanged, Ending, PersonNeeded, Plain,
    Messages::tr("%1 was changed or removed on this PC while the run needed it."),
    Messages::tr("Put it back, or start again so that Tasuki takes the folder as it is now."))
MESSAGE(PcBadName, Ending, PersonNeeded, Plain,
    Messages::tr("The VM named a file outside Tasuki's folder on this PC: %1"),
    Messages::tr("Nothing was read or written there. Check what the pipeline's scripts do."))
MESSAGE(PcBadRequest, Ending, PersonNeeded, Plain,
    Messages::tr("The VM asked this PC for something that this version of Tasuki does not know."),
    Messages::tr("Nothing was changed. Use the version that started the run, or a newer one."))
MESSAGE(PcLinkInTheWay, Warning, PersonNeeded, Notifies | UntilAttemptEnds,
    Messages::tr("%1 on this PC is a link, and Tasuki does not follow one for a VM."),
    Messages::tr("Put the file or folder itself there, or remove the link."))
MESSAGE(PcTransferCut, Warning, PersonNeeded, UntilAttemptEnds | UntilRented,
    Messages::tr("A transfer between the VM and this PC was cut."),
    Messages::tr("Tasuki repeats just the part that was on its way. What was already safe still "
                 "is."))
MESSAGE(PcPieceDamaged, Warning, PersonNeeded, UntilAttemptEnds,
    Messages::tr("%1 was damaged several times on its way between the VM and this PC."),
    Messages::tr("No damaged copy was kept. Check this PC's connection, and any proxy or "
                 "security software."))
MESSAGE(PcVmDisk, Warning, PersonNeeded, UntilAttemptEnds,
    Messages::tr("The VM's disk failed while files were passing to or from this PC: %1"),
    Messages::tr("If it is full, write fewer files or choose a machine with a larger disk."))
