"""Makes folders that scripts hard-code readable as they are, and private to write in."""
