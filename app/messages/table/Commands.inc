// What a command or a Start is refused for on this PC.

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
MESSAGE(NobodyToAsk, Ending, PersonNeeded, Plain,
    Messages::tr("Google needs a person's approval, and standard input is closed."),
    Messages::tr("Run this in a terminal, or open the pipeline in the window."))
MESSAGE(StopUndelivered, Ending, PersonNeeded, Plain,
    Messages::tr("The VM cannot be reached, so it may still be running."),
    Messages::tr("Stop it again when the connection is back, or end it in Colab, under Runtime > "
                 "Manage sessions."))
MESSAGE(StopAbandoned, Ending, PersonNeeded, Plain,
    Messages::tr("You left before the stop was complete, so the run or its VM may still be going."),
    Messages::tr("Use “tasuki-cli stop” to finish stopping it."))
MESSAGE(AlreadyUnderway, Ending, PersonNeeded, Plain,
    Messages::tr("This run is already under way, with another choice of stages."),
    Messages::tr("Attach to it by leaving out the choice, or stop it first."))
MESSAGE(NothingToPlan, Ending, PersonNeeded, Plain,
    Messages::tr("This run is under way, so there is no Start to plan."),
    Messages::tr("See how far it is with “status”, or stop it first."))

// Whose root it is.

MESSAGE(RootIsAFile, Input, BadInput, Plain,
    Messages::tr("The results need a folder at %1, but %2 is a file."),
    Messages::tr("Choose another root, or move that file."))
MESSAGE(RootTaken, Ending, PersonNeeded, InvitesRetry,
    Messages::tr("%1 holds the results of another pipeline: %2."),
    Messages::tr("Give this one a name of its own, so that both keep their results. Or say that "
                 "it is the same pipeline, and it may replace them."))
MESSAGE(RootShared, Warning, PersonNeeded, Plain,
    Messages::tr("%1 also holds the results of the pipeline in %2."),
    Messages::tr("A stage that runs here replaces its results there. To keep both, give this "
                 "pipeline another root."))
MESSAGE(PipelineRenamed, Ending, PersonNeeded, Plain,
    Messages::tr("The pipeline was renamed, so it would begin anew in %1, without its results "
                 "in %2."),
    Messages::tr("To keep them, set its root to “%3”. Or start fresh."))
MESSAGE(PipelineMoved, Warning, PersonNeeded, Plain,
    Messages::tr("This is taken to be the pipeline that was in %1, and goes on with its "
                 "results."),
    Messages::tr("If it is another one, give it a name of its own."))
MESSAGE(MovedWhileRunning, Ending, PersonNeeded, Plain,
    Messages::tr("This pipeline was started from %1, and that run is still going."),
    Messages::tr("Move the folder back to follow it, or stop it first."))

// Stopping, when something on this PC is in the way.

MESSAGE(RunTakenOver, Warning, PersonNeeded, Plain,
    Messages::tr("The Tasuki that was following this run (process %1) does not answer."),
    Messages::tr("It may be suspended. This one stops the run in its place."))
MESSAGE(StopNotRecorded, Warning, PersonNeeded, Plain,
    Messages::tr("The run is stopped, but that could not be written to %1."),
    Messages::tr("Free some disk space and stop it again, or Tasuki may take it up later."))
MESSAGE(RecordsLost, Input, BadInput, Plain,
    Messages::tr("This PC has lost the record of which pipeline this run belongs to."),
    Messages::tr("It can only be stopped. To go on, open the pipeline's folder and start it."))
MESSAGE(StopUnconfirmed, Ending, PersonNeeded, Plain,
    Messages::tr("Tasuki cannot tell whether a VM is still running. %1"),
    Messages::tr("Stop again once that is put right, or look in Colab, under Runtime > Manage "
                 "sessions."))
MESSAGE(ColabNotAsked, Warning, PersonNeeded, Plain,
    Messages::tr("Colab could not be asked, so this goes by this PC's records alone. %1"))
MESSAGE(UnclaimedRun, Ending, PersonNeeded, Plain,
    Messages::tr("Still running, and perhaps this pipeline's: %1."),
    Messages::tr("Its folder or its records are gone. “tasuki-cli stop --all” stops every run "
                 "of this PC."))
MESSAGE(UnrecordedStage, Ending, PersonNeeded, Plain,
    Messages::tr("A stage is running in %1, and this PC has no record of starting it."),
    Messages::tr("Stop it where it was started, or end its process."))
MESSAGE(OtherRunsGoing, Warning, PersonNeeded, Plain,
    Messages::tr("Other runs of this PC are going on: %1."),
    Messages::tr("“tasuki-cli stop --all” stops them too."))
MESSAGE(OtherVmsLeft, Warning, PersonNeeded, Plain,
    Messages::tr("These VMs of the account were left running, since nothing shows that this PC "
                 "rented them: %1."),
    Messages::tr("If they are not wanted, end them in Colab, under Runtime > Manage sessions."))
MESSAGE(AllStopped, Ending, Success, Plain, Messages::tr("Every run of this PC is stopped."))

// What the Tasuki that drives a run is waiting for.

MESSAGE(ConsentAwaited, Warning, PersonNeeded, Plain,
    Messages::tr("Another Tasuki (process %1) is waiting for someone to approve Drive."),
    Messages::tr("The VM is being billed meanwhile. Answer it there, or with “tasuki-cli run”."))
MESSAGE(SignInAwaited, Warning, PersonNeeded, Plain,
    Messages::tr("Another Tasuki (process %1) is waiting for someone to sign in to Google."),
    Messages::tr("Sign in there, or stop the run."))
