// Python packages that are not the same on each VM of a run.

MESSAGE(PackagesDiffer, Warning, PersonNeeded, NamesStage,
    Messages::tr("“%1” installed other versions than it did the first time: %2."),
    Messages::tr("The run goes on. If it cannot resume, look in this stage's log for the cause, and "
                 "name versions that work in its command."))
MESSAGE(ImageDiffers, Warning, PersonNeeded, Plain,
    Messages::tr("This VM came with other packages than the one before: %1."),
    Messages::tr("The run goes on. If it cannot resume, install the earlier versions in a per_vm "
                 "stage."))
