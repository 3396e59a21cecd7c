// Keeping only what cannot be had again.

MESSAGE(NeitherChoice, Input, BadInput, Plain,
    Messages::tr("%1 cannot be “%2”."),
    Messages::tr("Write \"%3\" or \"%4\"."))
MESSAGE(TemporaryDownload, Input, BadInput, Plain,
    Messages::tr("temporary has no effect on a stage that downloads."),
    Messages::tr("Put keep = \"vm\" inside hf = { … } instead."))
MESSAGE(TemporaryPerVm, Input, BadInput, Plain,
    Messages::tr("A stage cannot be both temporary and per_vm."),
    Messages::tr("Keep per_vm for what every VM needs, such as an install, or temporary for files "
                 "that only a later stage needs."))
MESSAGE(TemporaryNeedsOutputs, Input, BadInput, Plain,
    Messages::tr("A temporary stage must say which of its files stay on the VM."),
    Messages::tr("Name them in outputs, such as outputs = [\"merged\"]."))
MESSAGE(KeptInsideVmOnly, Input, BadInput, Plain,
    Messages::tr("%1 stays on the VM, so %2 of the stage “%3” would be lost with it."),
    Messages::tr("Give each a folder of its own."))
MESSAGE(CacheNeedsPerVm, Input, BadInput, Plain,
    Messages::tr("cache is only for a stage that runs on each VM."),
    Messages::tr("Add per_vm = true, or name the stage's results in outputs instead."))
MESSAGE(BadCachePath, Input, BadInput, Plain,
    Messages::tr("“%1” cannot be cached."),
    Messages::tr("Name the folder or file that the stage builds: an absolute path outside MyDrive, "
                 "such as /content/llama.cpp, or a path inside the run's folder."))
MESSAGE(VmFilesUnused, Input, BadInput, Plain,
    Messages::tr("Stage “%1” leaves %2 on the VM alone, and no later stage says that it reads that."),
    Messages::tr("Add it to the inputs of the stage that does. If it is a result, remove temporary "
                 "or keep, or it is lost with the VM."))

MESSAGE(StaysOnVm, Reason, PersonNeeded, Plain,
    Messages::tr("Its files are not stored. A VM that needs them makes them again."))
MESSAGE(NeededOnVm, Reason, PersonNeeded, NamesStage,
    Messages::tr("Stage “%1” needs its files, which were not stored."))
MESSAGE(MakingAgain, Progress, PersonNeeded, NamesTwoStages,
    Messages::tr("Stage “%1” runs again, since “%2” needs its files on this VM."))
MESSAGE(RemakeFailed, Ending, Failed, NamesTwoStages | InvitesRetry,
    Messages::tr("Stage “%1” failed while making its files again for “%2”."),
    Messages::tr("Read its log, fix the cause, and start again. Nothing that was stored is lost."))
MESSAGE(NotOnThisVm, Warning, PersonNeeded, NamesStage,
    Messages::tr("Stage “%1” ran without %2, which an earlier stage left on another VM."),
    Messages::tr("If it failed for want of that, add it to the stage's inputs."))
MESSAGE(WroteIntoVmOnly, Warning, PersonNeeded, NamesStage,
    Messages::tr("Stage “%1” wrote %2 in a folder that stays on the VM, so it is not stored."),
    Messages::tr("If it is a result, have the script write it elsewhere."))
MESSAGE(NotKeptOnVm, Warning, PersonNeeded, Plain,
    Messages::tr("This machine cannot keep %1 on its own disk (%2)."),
    Messages::tr("The run goes on, and the files take room where the results are stored."))
MESSAGE(CouldStayOnVm, Warning, PersonNeeded, NamesStage,
    Messages::tr("Stage “%1” stores %2 GiB that could be downloaded again."),
    Messages::tr("To save that room, tick “Keep it on the VM only” in the editor, or put "
                 "keep = \"vm\" inside hf = { … }. No finished stage runs again for that."))
