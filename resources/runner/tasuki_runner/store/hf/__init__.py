"""A private Hugging Face bucket, as the place that keeps a mirror's copy."""
