"""The commands of a handoff package, which run without the app."""
