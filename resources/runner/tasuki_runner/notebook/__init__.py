"""A notebook stage: its cells, their commands and restarts, and what it leaves on the VM."""
