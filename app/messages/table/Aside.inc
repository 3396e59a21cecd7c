// Why something was set aside, and restoring it.

MESSAGE(AsideFreshStart, Reason, PersonNeeded, NamesStage, Messages::tr("“%1” started fresh."))
MESSAGE(AsideReplaced, Reason, PersonNeeded, Plain,
    Messages::tr("The pipeline's own copy replaced it."))
MESSAGE(AsideRetired, Reason, PersonNeeded, Plain,
    Messages::tr("The pipeline no longer has this file."))
MESSAGE(AsideFetchedAgain, Reason, PersonNeeded, NamesStage,
    Messages::tr("“%1” fetched it again."))
MESSAGE(AsideInTheWay, Reason, PersonNeeded, Plain,
    Messages::tr("Something was restored to its place."))
MESSAGE(Restored, Progress, PersonNeeded, Plain, Messages::tr("%1 is back in its place."))
MESSAGE(RestoredOverOther, Warning, PersonNeeded, Plain,
    Messages::tr("%1 was in the way, so it was set aside in turn."))
MESSAGE(RestoreFinished, Ending, Success, Plain,
    Messages::tr("Restoring finished, and no stage was run."))
MESSAGE(RestoreUnderway, Ending, PersonNeeded, Plain,
    Messages::tr("What was set aside is being listed or restored, so no stage was started."),
    Messages::tr("Start again when that has finished, or stop it first."))
MESSAGE(AsideListed, Ending, Success, Plain,
    Messages::tr("The list of what was set aside is up to date."))
MESSAGE(NoSuchEntry, Input, BadInput, Plain,
    Messages::tr("Nothing is set aside as “%1”, so nothing was restored."),
    Messages::tr("Choose again from the list of what was set aside."))
MESSAGE(EntriesCollide, Input, BadInput, Plain,
    Messages::tr("Two of the chosen entries belong at %1, so nothing was restored."),
    Messages::tr("Choose one of them."))
