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
