"""Mirrors a folder of the VM's disk to this PC or to a bucket, and restores it on the next VM."""
