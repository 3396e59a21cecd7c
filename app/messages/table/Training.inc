// What happens to the trainings that the adapters find.

MESSAGE(AdapterUnfit, Warning, PersonNeeded, NamesStage | Notifies,
    Messages::tr("“%1” goes on, but Tasuki's saving does not fit the installed %2, so a drop may "
                 "cost its whole training (%3)."),
    Messages::tr("Install a version that the manual lists as tried, or update Tasuki."))
MESSAGE(SaveFailed, Warning, PersonNeeded, NamesStage | Notifies,
    Messages::tr("“%1” goes on, but its training could not be saved (%2). A drop would cost all "
                 "since the last save."),
    Messages::tr("Check that there is room for it. Tasuki tries again at the next save."))
MESSAGE(SaveTorn, Warning, PersonNeeded, NamesStage,
    Messages::tr("The save of “%1” at %2 is not whole (%3), so it is not resumed."))
MESSAGE(CannotResume, Warning, PersonNeeded, NamesStage | Notifies,
    Messages::tr("“%1” trains in a way that Tasuki cannot resume (%2), so a drop would cost its "
                 "whole training."),
    Messages::tr("The manual's page loops.md has the few lines that make a loop resume."))
MESSAGE(TrainingUnknown, Warning, PersonNeeded, NamesStage | Notifies,
    Messages::tr("“%1” has begun a training anew. The one saved at %2 was started by another "
                 "command or statement, so it was not taken for the same."),
    Messages::tr("If it is the same, stop the run, and start it again with --resume."))
MESSAGE(ResumeFailed, Warning, PersonNeeded, NamesStage,
    Messages::tr("“%1” failed while resuming, before its first step. Its save is kept."),
    Messages::tr("If the log's error is about loading that save, run the stage again from its "
                 "beginning."))
