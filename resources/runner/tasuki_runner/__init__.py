"""Runs a pipeline's stages and keeps their markers. Standard library only, Python 3.9+."""
