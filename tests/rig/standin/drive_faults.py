"""The actions that make one VM's Drive mount misbehave."""

import secrets
import signal

from aiohttp import web

OPERATIONS = ("write", "read", "rename", "stat", "list", "statfs")


async def hang_drive(vm):
    """Every call on the mount waits, until `thaw_drive`."""
    return {"hung": await vm.kill_inside("/run/rig/drive-cache", signal.SIGSTOP)}


async def thaw_drive(vm):
    return {"thawed": await vm.kill_inside("/run/rig/drive-cache", signal.SIGCONT)}


async def io_error(vm, operation="write", pattern="*", times=1):
    """The next calls of one kind on matching paths give EIO. It needs `drive_quota` to be set."""
    if operation not in OPERATIONS:
        raise web.HTTPBadRequest(text=f"the operations are {OPERATIONS}")
    folder = vm.folder / "rig/io-errors"
    folder.mkdir(exist_ok=True)
    for _ in range(times):
        (folder / "new").write_text(pattern)
        (folder / "new").rename(folder / f"{operation}.{secrets.token_hex(4)}")
    return {}


async def clear_io_errors(vm):
    """Says how many were never met."""
    unmet = list(vm.folder.glob("rig/io-errors/*"))
    for error in unmet:
        error.unlink(missing_ok=True)
    return {"unmet": len(unmet)}


DRIVE_FAULTS = {act.__name__: act for act in (hang_drive, thaw_drive, io_error, clear_io_errors)}
