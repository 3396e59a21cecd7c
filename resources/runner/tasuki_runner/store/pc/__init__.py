"""The VM's end of a store that is a folder on the PC."""
