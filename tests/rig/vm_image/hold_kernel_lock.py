"""An IPython start-up file: a kernel holds a lock for as long as it executes a cell."""


def hold_lock_in_cells():
    import fcntl
    import os
    from pathlib import Path

    from ipykernel import get_connection_file
    from IPython import get_ipython

    lock = os.open(f"/run/rig/{Path(get_connection_file()).stem}.lock", os.O_RDWR | os.O_CREAT)
    events = get_ipython().events
    events.register("pre_execute", lambda: fcntl.lockf(lock, fcntl.LOCK_EX))
    events.register("post_execute", lambda: fcntl.lockf(lock, fcntl.LOCK_UN))


# Cells share this namespace, and must not find modules that they did not import.
hold_lock_in_cells()
