// Choosing where a Colab run keeps its results.

MESSAGE(UnknownStore, Input, BadInput, Plain,
    Messages::tr("“%1” is not a place where results can be kept."),
    Messages::tr("Set store to \"drive\" for Google Drive, \"pc\" for this PC, or \"hf\" for a "
                 "Hugging Face bucket."))
MESSAGE(BadHubBucket, Input, BadInput, Plain,
    Messages::tr("hf_bucket is not the name of a bucket."),
    Messages::tr("Give your Hugging Face user name and the bucket's name, as in \"me/tasuki\"."))
MESSAGE(HubBucketNotNamed, Input, BadInput, Plain,
    Messages::tr("Results are to be kept in a Hugging Face bucket, but none is named."),
    Messages::tr("Set hf_bucket under [target] to your user name and the bucket's name, as in "
                 "\"me/tasuki\"."))
MESSAGE(HubBucketWithoutStore, Input, BadInput, Plain,
    Messages::tr("A bucket is named, but store is not set."),
    Messages::tr("Add store = \"hf\" to use it, or store = \"drive\" to leave it unused."))
MESSAGE(KeyOutsideTarget, Input, BadInput, Plain,
    Messages::tr("“%1” is in the wrong place."),
    Messages::tr("Move the line to just below [target], and add that heading if there is none."))
MESSAGE(StoreChanged, Ending, PersonNeeded, Plain,
    Messages::tr("Results are now to go to %1, and the work done so far is in %2. It would be done "
                 "again."),
    Messages::tr("To go on from that work, keep the results where they were. Or start fresh, "
                 "which deletes nothing there."))
MESSAGE(StoreChangeWaits, Ending, PersonNeeded, Plain,
    Messages::tr("The VM still holds files that have not reached %1, so results cannot go "
                 "elsewhere yet."),
    Messages::tr("Wait until they have arrived, or release the VM without them. Then start again."))
MESSAGE(FlushPastLimit, Warning, PersonNeeded, Plain,
    Messages::tr("Files are still on the VM %1 min after the run's limit of hours or compute "
                 "units."),
    Messages::tr("Unless you say to keep trying, the VM is released soon, even while they move."))
MESSAGE(ReadsDriveNotPc, Input, BadInput, Plain,
    Messages::tr("No stage is seen to write %1, and your Google Drive is not connected while "
                 "results are kept on this PC."),
    Messages::tr("Copy it from your Drive to %2, or keep the results on Google Drive."))
MESSAGE(ReadsDriveNotBucket, Input, BadInput, Plain,
    Messages::tr("No stage is seen to write %1, and your Google Drive is not connected while "
                 "results are kept in a bucket."),
    Messages::tr("Unless it is there already, upload it as %2, or keep the results on Google "
                 "Drive."))
