"""Archives what a per_vm stage builds, so that a like machine need not build it again."""
