"""One job, from its launch to the release of its machine."""
