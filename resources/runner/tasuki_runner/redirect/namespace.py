"""Mounts that only the calling thread, and what it starts, can see."""

from __future__ import annotations

import contextlib
import ctypes
import os
import re
from collections.abc import Iterator
from pathlib import Path

CLONE_FS = 0x200
CLONE_NEWNS = 0x20000
CLONE_NEWUSER = 0x10000000
MS_NOSUID, MS_NODEV, MS_BIND, MS_REC, MS_SLAVE = 2, 4, 1 << 12, 1 << 14, 1 << 19
CAP_SYS_ADMIN = 21


def _call(function: str, *arguments: object) -> None:
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments) != 0:
        raise OSError(ctypes.get_errno(), f"{function}: {os.strerror(ctypes.get_errno())}")


def _mount(source: str, target: str, kind: str, flags: int, options: str = "") -> None:
    names = map(os.fsencode, (source, target, kind))
    _call("mount", *names, ctypes.c_ulong(flags), options.encode())


def may_mount() -> bool:
    rights = re.findall(r"CapEff:\s*(\w+)", Path("/proc/self/status").read_text())
    return bool(int(rights[0], 16) >> CAP_SYS_ADMIN & 1)


def gain_right_to_mount() -> None:
    """By a user namespace, which a process can enter only while it has one thread."""
    user, group = os.geteuid(), os.getegid()
    _call("unshare", CLONE_NEWUSER)
    Path("/proc/self/setgroups").write_text("deny")
    Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
    Path("/proc/self/gid_map").write_text(f"{group} {group} 1")


@contextlib.contextmanager
def own_mounts() -> Iterator[None]:
    with open("/proc/thread-self/ns/mnt") as original:
        _call("unshare", CLONE_NEWNS)
        try:
            _mount("", "/", "", MS_REC | MS_SLAVE)
            yield
        finally:
            # There is no way back from a user namespace, where the view then lasts until exit.
            with contextlib.suppress(OSError):
                # Threads that were started meanwhile share what setns must have to itself.
                _call("unshare", CLONE_FS)
                _call("setns", original.fileno(), CLONE_NEWNS)


def mount_fuse(device: int, folder: str) -> None:
    options = f"fd={device},rootmode=40000,user_id={os.geteuid()},group_id={os.getegid()}"
    _mount("tasuki", folder, "fuse.tasuki", MS_NOSUID | MS_NODEV, options)


def bind(opened: int, folder: str) -> None:
    """Shows at `folder` one that was opened before it was mounted over."""
    _mount(f"/proc/self/fd/{opened}", folder, "", MS_BIND | MS_REC)
