"""What a script imports to make its own PyTorch loop resume: docs/loops.md."""

from tasuki_training.loop import Loop

__all__ = ["Loop"]
