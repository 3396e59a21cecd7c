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
