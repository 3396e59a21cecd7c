// Archives of what a per_vm stage builds.

MESSAGE(FromCache, Reason, PersonNeeded, Plain,
    Messages::tr("Unpacked from its cache, and not run."))
MESSAGE(CacheSaving, Progress, PersonNeeded, NamesStage,
    Messages::tr("Archiving what “%1” built, for the next VM."))
MESSAGE(CacheUnpacking, Progress, PersonNeeded, NamesStage,
    Messages::tr("Unpacking the cache of “%1”."))
MESSAGE(CacheUnpacked, Progress, PersonNeeded, NamesStage,
    Messages::tr("“%1” was unpacked from its cache, so it is skipped."))
MESSAGE(CacheUnlike, Progress, PersonNeeded, NamesStage,
    Messages::tr("The cache of “%1” is for other settings or another kind of machine, so the "
                 "stage runs."))
MESSAGE(CacheDamaged, Warning, PersonNeeded, NamesStage,
    Messages::tr("The cache of “%1” is incomplete or damaged, so the stage runs."),
    Messages::tr("You need do nothing: a new cache takes its place."))
MESSAGE(CacheUnusable, Warning, PersonNeeded, NamesStage,
    Messages::tr("The cache of “%1” could not be unpacked, so the stage runs (%2)."),
    Messages::tr("You need do nothing: a new cache takes its place."))
MESSAGE(CacheOvertaken, Warning, PersonNeeded, NamesStage,
    Messages::tr("%2 is newer than the cache of “%1”, so the stage runs."),
    Messages::tr("You need do nothing: a new cache takes its place."))
MESSAGE(CacheFailed, Warning, PersonNeeded, NamesStage,
    Messages::tr("“%1” could not be cached (%2)."),
    Messages::tr("The run goes on, and the next VM runs the stage again."))
MESSAGE(CacheDoubted, Warning, PersonNeeded, NamesStage,
    Messages::tr("“%1” ended with a warning, so it was not cached."),
    Messages::tr("Put right what the warning names. Until then, each VM runs the stage."))
MESSAGE(CachePathMissing, Warning, PersonNeeded, NamesStage,
    Messages::tr("“%1” cannot use a cache, because %2 is missing."),
    Messages::tr("Make cache name all that the stage builds, and nothing else. Until then, each VM "
                 "runs the stage."))
MESSAGE(CacheTooWide, Warning, PersonNeeded, NamesStage,
    Messages::tr("“%1” was not cached, because %2 holds Tasuki's own files."),
    Messages::tr("Make cache name all that the stage builds, and nothing else. Until then, each VM "
                 "runs the stage."))
MESSAGE(CacheMissesPackage, Warning, PersonNeeded, NamesStage,
    Messages::tr("“%1” was not cached, because it installed %2 outside the cached paths."),
    Messages::tr("Move the install to a per_vm stage of its own. Until then, each VM runs the "
                 "stage."))
MESSAGE(CacheHoldsSecret, Warning, PersonNeeded, NamesStage,
    Messages::tr("“%1” was not cached, because one of its files holds the value of %2."),
    Messages::tr("Have the stage delete that file, which is often .git/config. Until then, each VM "
                 "runs the stage."))
MESSAGE(CacheNoRoom, Warning, PersonNeeded, NamesStage,
    Messages::tr("“%1” was not cached: that takes %2 GiB, and the %3 GiB that are free are kept for "
                 "checkpoints and results."),
    Messages::tr("Free some space, or cache less. Until then, each VM runs the stage."))
