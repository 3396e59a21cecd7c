"""What the runner and the app say to each other: the plan, frames, events and reasons."""
