"""What the root records, and what follows from it: markers, checkpoints, states and the plan."""
