"""Keeps a run's Python packages the same from one VM to the next, and says where they are not."""
