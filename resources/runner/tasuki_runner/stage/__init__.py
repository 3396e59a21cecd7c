"""One attempt at a stage: its process, its log, and what is watched meanwhile."""
