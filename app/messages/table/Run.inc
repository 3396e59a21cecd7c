// The course of a run, and how it ends.

MESSAGE(RunStarted, Progress, PersonNeeded, Plain, Messages::tr("The run started."))
MESSAGE(VmRented, Progress, PersonNeeded, Plain, Messages::tr("A VM was rented (%1)."))
MESSAGE(DriveMounted, Progress, PersonNeeded, Plain, Messages::tr("Drive is mounted."))
MESSAGE(JobQueued, Progress, PersonNeeded, Plain,
    Messages::tr("Vertex AI is finding a machine. This can take several minutes."))
MESSAGE(GpusTaken, Progress, PersonNeeded, Plain, Messages::tr("Took GPU %1. In use by others: %2"))
MESSAGE(LeftoversEnded, Progress, PersonNeeded, Plain,
    Messages::tr("The leftover processes were ended."))
MESSAGE(SignalBack, Progress, PersonNeeded, Plain, Messages::tr("The signal is back."))
MESSAGE(VmReleased, Progress, PersonNeeded, Plain, Messages::tr("The VM is released."))
MESSAGE(FlushedAfterAll, Progress, PersonNeeded, Plain,
    Messages::tr("Drive has now confirmed that it has every file."))
MESSAGE(VmUnsuitable, Progress, PersonNeeded, Plain,
    Messages::tr("The waiting VM (%1) is not what the pipeline now asks for, so it is replaced."))
MESSAGE(VmFound, Progress, PersonNeeded, Plain,
    Messages::tr("A VM of this run was found still running (%1). It is stopped and released."))
MESSAGE(WorkRemains, Progress, PersonNeeded, Plain,
    Messages::tr("The run had not ended, so it goes on."))
MESSAGE(NoSignal, Warning, PersonNeeded, Plain,
    Messages::tr("No signal from the VM."),
    Messages::tr("It may well be working. Tasuki is reconnecting, and rents nothing until it "
                 "knows."))
MESSAGE(SessionDropped, Warning, PersonNeeded, Plain,
    Messages::tr("The session dropped."),
    Messages::tr("Tasuki goes on from the first unfinished stage, on a new VM."))
MESSAGE(VmWentUnwatched, Warning, PersonNeeded, Plain,
    Messages::tr("The VM ended while Tasuki was not watching, so the run may have finished."),
    Messages::tr("Tasuki looks from a cheap VM with no GPU, and rents a GPU only if work remains."))
MESSAGE(AwayTooLong, Warning, PersonNeeded, Notifies | UntilRented,
    Messages::tr("This run was left under way %1 hours ago, and has no VM now."),
    Messages::tr("Nothing is being billed, and nothing is rented until you say so."))
MESSAGE(FlushFailed, Warning, PersonNeeded, Notifies,
    Messages::tr("Drive has not confirmed the newest files, which would be lost with the VM."),
    Messages::tr("Tasuki keeps trying, and the VM is still billed. If Drive is full, make room."))
MESSAGE(WaitingForSave, Warning, PersonNeeded, UntilAttemptEnds,
    Messages::tr("The stage has been asked to stop, and may be saving its work."),
    Messages::tr("It gets up to 2 minutes. Stop again to end it at once."))
MESSAGE(SlowToStop, Warning, PersonNeeded, Plain,
    Messages::tr("The job has not stopped yet."),
    Messages::tr("If it is stuck, Tasuki ends it by force within a few minutes. Stop again to do "
                 "that sooner."))
MESSAGE(RunnerHung, Warning, PersonNeeded, Notifies,
    Messages::tr("The job is stuck, so Tasuki is ending it by force."),
    Messages::tr("The next start checks what it left."))
MESSAGE(LogCutShort, Warning, PersonNeeded, Plain,
    Messages::tr("%1 MB of a log were not copied to this PC, so that the run could end sooner."),
    Messages::tr("The rest of the log is in %2"))
MESSAGE(RunnerDied, Warning, PersonNeeded, UntilAttemptEnds,
    Messages::tr("The runner was ended unexpectedly."),
    Messages::tr("Tasuki starts it again from the first unfinished stage."))
MESSAGE(OrphanVm, Warning, PersonNeeded, Notifies,
    Messages::tr("The VM %1 appeared while the answer to a rental was lost."),
    Messages::tr("It is probably this run's, and it is being billed. No other is rented until "
                 "you stop it or say that it is not."))
MESSAGE(GpuSkipped, Warning, PersonNeeded, UntilRented,
    Messages::tr("No %1 is to be had."),
    Messages::tr("Trying %2."))
MESSAGE(WaitingForCapacity, Warning, PersonNeeded, UntilRented,
    Messages::tr("Colab has no VM to give just now, or you have too many."),
    Messages::tr("Tasuki asks again in %1 s. Nothing is being billed."))
MESSAGE(ReleaseFailed, Warning, PersonNeeded, Notifies,
    Messages::tr("The VM could not be released, and is still being billed."),
    Messages::tr("Tasuki keeps trying. You can also end it in Colab, under Runtime > Manage "
                 "sessions."))
MESSAGE(Stalled, Warning, PersonNeeded, NamesStage | Notifies | UntilAttemptEnds,
    Messages::tr("Stage “%1” has printed nothing for %2 min, and the GPU is idle."),
    Messages::tr("Read its log, and stop the run if it is stuck: the VM is being billed."))
MESSAGE(RateUnknown, Warning, PersonNeeded, Plain,
    Messages::tr("Colab did not say what this VM costs, so the units limit cannot be kept."),
    Messages::tr("The hours limit still holds."))
MESSAGE(WaitingForGpus, Warning, PersonNeeded, Plain,
    Messages::tr("Waiting until %1 of the GPUs are free."),
    Messages::tr("In use: %2"))
MESSAGE(Leftovers, Warning, PersonNeeded, Plain,
    Messages::tr("Earlier runs of yours left processes on the server: %1."),
    Messages::tr("They may be holding GPUs. Other people's are never listed or ended."))
MESSAGE(RunFinished, Ending, Success, Plain, Messages::tr("The run finished."))
MESSAGE(RunStopped, Ending, PersonNeeded, Plain,
    Messages::tr("The run was stopped."),
    Messages::tr("Start again to go on from the first unfinished stage."))
MESSAGE(NeedGpu, Ending, Failed, Plain,
    Messages::tr("The pipeline needs a GPU, and this machine has none."),
    Messages::tr("List one under gpu in [target]."))
MESSAGE(NeedGpus, Ending, Failed, Plain,
    Messages::tr("The pipeline asks for GPUs (%1), and the server has %2."),
    Messages::tr("Correct gpus, or check that nvidia-smi works there."))
MESSAGE(NeedVram, Ending, Failed, Plain,
    Messages::tr("The pipeline needs %1 GiB of GPU memory, and this GPU has %2 GiB."),
    Messages::tr("List a larger GPU, or lower vram_gib."))
MESSAGE(NeedBf16, Ending, Failed, Plain,
    Messages::tr("The pipeline needs bf16, which this GPU lacks."),
    Messages::tr("List an L4, A100 or H100, or train in fp16."))
MESSAGE(NeedImport, Ending, Failed, InvitesRetry,
    Messages::tr("%1 cannot be imported (%2)."),
    Messages::tr("Install it in a per_vm stage at the start of the pipeline."))
MESSAGE(NeedCommand, Ending, Failed, InvitesRetry,
    Messages::tr("The needed command “%1” failed (%2). %3"),
    Messages::tr("Install or build it in a per_vm stage at the start of the pipeline."))
MESSAGE(NeedOutput, Ending, Failed, InvitesRetry,
    Messages::tr("The output of “%1” lacks “%2”. %3"),
    Messages::tr("Install or build it in a per_vm stage at the start of the pipeline."))
MESSAGE(Budget, Ending, PersonNeeded, Plain,
    Messages::tr("The run reached its limit of hours or compute units, and was stopped."),
    Messages::tr("Start again for a new allowance, or raise [limits] in pipeline.toml."))
MESSAGE(JobFailed, Ending, PersonNeeded, Plain,
    Messages::tr("The job failed before the pipeline began (%1)."),
    Messages::tr("Check that the image exists and has python3, and that the job's account may "
                 "use the bucket."))
MESSAGE(SecretUnreadable, Ending, PersonNeeded, Plain,
    Messages::tr("The job could not read %1 from Secret Manager (%2)."),
    Messages::tr("Make the entry, set service_account, and give that account the Secret Accessor "
                 "role."))
MESSAGE(RunnerError, Ending, Failed, Plain,
    Messages::tr("The runner met an unexpected error (%1)."),
    Messages::tr("Start again, and report it if it comes back."))
MESSAGE(NobodyAnswered, Ending, PersonNeeded, Plain,
    Messages::tr("Drive was not approved in time, so the run paused."),
    Messages::tr("Start again when you can approve it."))
MESSAGE(NoProgress, Ending, PersonNeeded, Plain,
    Messages::tr("The run was cut off %1 times in a row without progress, so Tasuki stopped "
                 "trying."),
    Messages::tr("Read the log, or try again later."))
MESSAGE(Unreachable, Ending, PersonNeeded, Plain,
    Messages::tr("Colab cannot be reached (%1)."),
    Messages::tr("Check the connection, and start again. Nothing was rented."))
