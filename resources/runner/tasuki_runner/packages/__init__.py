"""Keeps the versions of Python packages the same on all of a run's machines."""
