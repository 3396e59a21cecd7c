// A Hugging Face bucket as the store.

MESSAGE(BucketTokenMissing, Ending, PersonNeeded, Plain,
    Messages::tr("The bucket %1 needs a Hugging Face token, and there is none."),
    Messages::tr("Make a token of the type Write at huggingface.co/settings/tokens, save it as "
                 "the secret HF_TOKEN, and start again."))
MESSAGE(BucketTokenRefused, Ending, PersonNeeded, Plain,
    Messages::tr("Hugging Face refused the token for the bucket %1. It may be mistyped, expired "
                 "or deleted."),
    Messages::tr("Make a token of the type Write at huggingface.co/settings/tokens, save it as "
                 "the secret HF_TOKEN, and start again."))
MESSAGE(BucketNotAllowed, Ending, PersonNeeded, Plain,
    Messages::tr("Hugging Face does not let this token write to the bucket %1 (%2)."),
    Messages::tr("Check that the bucket's name begins with your account's or organisation's, and "
                 "that HF_TOKEN is a token of the type Write. Then start again."))
MESSAGE(BucketPublic, Ending, PersonNeeded, Plain,
    Messages::tr("The bucket %1 is public, so anyone could read what is saved there."),
    Messages::tr("Make it private in its settings on Hugging Face, or name a new bucket, which "
                 "Tasuki creates as private. Then start again."))
MESSAGE(BucketTurnedPublic, Warning, PersonNeeded, Notifies | UntilAttemptEnds,
    Messages::tr("The bucket %1 has been made public, so Tasuki has stopped saving there."),
    Messages::tr("Anyone can read what it holds. Make it private in its settings on Hugging Face, "
                 "and saving goes on."))
MESSAGE(BucketGone, Ending, PersonNeeded, Plain,
    Messages::tr("Hugging Face no longer finds the bucket %1."),
    Messages::tr("Check whether it was renamed or deleted, and that the token may still use it. "
                 "Then start again."))
MESSAGE(BucketFull, Warning, PersonNeeded, Notifies | UntilAttemptEnds,
    Messages::tr("Hugging Face has no room for more in the bucket %1 (%2)."),
    Messages::tr("New files stay on the VM, and would be lost with it. Delete what you no longer "
                 "need on Hugging Face, or add storage there; Tasuki keeps trying."))
MESSAGE(BucketRateLimited, Warning, PersonNeeded, UntilAttemptEnds,
    Messages::tr("Hugging Face has had too many requests from this account."),
    Messages::tr("Tasuki waits %1 s and goes on. If this keeps happening, pause other programs "
                 "that use the account."))
MESSAGE(BucketTransferCut, Warning, PersonNeeded, UntilAttemptEnds,
    Messages::tr("A transfer between the VM and the bucket %1 failed (%2)."),
    Messages::tr("Tasuki tries again. If this keeps happening, look at status.huggingface.co."))
MESSAGE(BucketFileRefused, Warning, PersonNeeded, UntilAttemptEnds,
    Messages::tr("The bucket %1 did not take a change to %2 (its answer: %3)."),
    Messages::tr("Tasuki tries again. If this keeps happening, look at status.huggingface.co."))
MESSAGE(BucketFileDamaged, Warning, PersonNeeded, UntilAttemptEnds,
    Messages::tr("%2 was damaged on its way from the bucket %1."),
    Messages::tr("Tasuki tries again. If this keeps happening, look at status.huggingface.co."))
MESSAGE(BucketFileChanged, Ending, PersonNeeded, Plain,
    Messages::tr("%2 was changed or deleted in the bucket %1 during the run."),
    Messages::tr("Start again: Tasuki checks the files, and repeats only what is missing."))
MESSAGE(BucketLibraryMissing, Ending, Failed, Plain,
    Messages::tr("The VM has no huggingface_hub that can use buckets, and installing one failed "
                 "(%1)."),
    Messages::tr("Start again in a while, or keep this pipeline's files on Drive or on this PC."))
