"""Where a root lasts. Nothing outside this package knows which kind of store that is."""
