// Downloads and handoffs that read the store on this PC.

MESSAGE(StoredFileDamaged, Ending, PersonNeeded, Plain,
    Messages::tr("%1 no longer matches the checksum that it was saved with, so it was not copied."),
    Messages::tr("Check this PC's disk. To make the file anew, delete it and start the pipeline "
                 "again."))
MESSAGE(NothingToCarry, Input, BadInput, Plain,
    Messages::tr("There are no results in %1 for the recipient to continue from."),
    Messages::tr("Put the folder back if you moved it, or have them start fresh (--fresh)."))
MESSAGE(CarriedOverWork, Input, BadInput, Plain,
    Messages::tr("The zip holds the sender's results, and %1 already holds other work. Nothing "
                 "was changed."),
    Messages::tr("Rename or move that, and open the zip again."))
MESSAGE(NoRoomForCarried, Input, BadInput, Plain,
    Messages::tr("The results in the zip need %1, and the disk of %2 has only %3 free."),
    Messages::tr("Free some disk space, and try again."))
MESSAGE(LoginNotCarried, Input, BadInput, Plain,
    Messages::tr("%1 usually holds a login, so it was left out of the zip."),
    Messages::tr("If a stage reads it, the recipient needs their own."))
