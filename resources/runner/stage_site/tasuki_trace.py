"""tasuki_trace.py run NOTES writes|looks COMMAND...: runs it, noting each path that it writes.

Scripts write from Python, shells and native code alike, to paths that they compute, and Drive is
too large and slow to search afterwards. So a seccomp filter has the kernel show a listener each
call that opens a file for writing, renames one or makes a folder. The listener notes the path and
lets the call go on unchanged. With `looks`, it also notes what the command tests for or lists.

Where the kernel does not allow this, the command runs all the same, and the notes lack "traced".

With TASUKI_MIRROR set, some files are placeholders (see store/mirror/placeholders.py). The listener
then sees every opening of a file, and holds a call for one until the runner has filled it. Where
there can be no listener, the runner fills them all before the command runs.
"""

from __future__ import annotations

import contextlib
import ctypes
import errno
import fcntl
import os
import select
import signal
import socket
import struct
import sys
import threading
from typing import NamedTuple


class Call(NamedTuple):
    kind: str
    # Which arguments hold the path, the folder that it is relative to, and the flags.
    path: int
    folder: int | None = None
    flags: int | None = None


# By their numbers on x86-64.
WRITES = {
    2: Call("opened", 0, None, 1),  # open
    257: Call("opened", 1, 0, 2),  # openat
    76: Call("made", 0),  # truncate
    85: Call("made", 0),  # creat
    82: Call("made", 1),  # rename
    264: Call("made", 3, 2),  # renameat
    316: Call("made", 3, 2),  # renameat2
    83: Call("folder", 0),  # mkdir
    258: Call("folder", 1, 0),  # mkdirat
}
LOOKS = {
    4: Call("looked", 0),  # stat
    6: Call("looked", 0),  # lstat
    21: Call("looked", 0),  # access
    262: Call("looked", 1, 0, 3),  # newfstatat
    269: Call("looked", 1, 0),  # faccessat
    332: Call("looked", 1, 0, 2),  # statx
    439: Call("looked", 1, 0),  # faccessat2
}
CALLS = {**WRITES, **LOOKS}
# Those by which a file's content is reached.
READS = {
    2: WRITES[2],
    257: WRITES[257],
    76: WRITES[76],
    85: WRITES[85],
    59: Call("read", 0),  # execve
    322: Call("read", 1, 0),  # execveat
    437: Call("read", 1, 0),  # openat2
}
CREAT, IO_URING_SETUP = 85, 425
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT
SYSTEM_FOLDERS = (b"/dev/", b"/etc/", b"/lib", b"/opt/", b"/proc/", b"/sys/", b"/usr/")

# From linux/seccomp.h, linux/filter.h and linux/fcntl.h.
SECCOMP, SET_MODE_FILTER, NO_NEW_PRIVS, AUDIT_ARCH_X86_64 = 317, 1, 38, 0xC000003E
SPEC_ALLOW, NEW_LISTENER, WAIT_KILLABLE = 4, 8, 32
ALLOW, NOTIFY, FAIL, CONTINUE = 0x7FFF0000, 0x7FC00000, 0x00050000, 1
RECEIVE, SEND = 0xC0502100, 0xC0182101
LOAD, IF_EQUAL, IF_ANY_BIT, RETURN = 0x20, 0x15, 0x45, 0x06
AT_FDCWD, AT_EMPTY_PATH, PATH_MAX = -100, 0x1000, 4096
NOTIFICATION = struct.Struct("QIIiIQ6Q")


def program_for(calls: dict[int, Call], restores: bool) -> bytes:
    def step(code: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
        return struct.pack("HBBI", code, if_true, if_false, value)

    allow, notify = step(RETURN, ALLOW), step(RETURN, NOTIFY)
    opens = WRITING | (os.O_DIRECTORY if calls is CALLS else 0)
    steps = [step(LOAD, 4), step(IF_EQUAL, AUDIT_ARCH_X86_64, 1), allow, step(LOAD, 0)]
    if restores:
        # Its opening of files passes no filter. Programs do without it, as on an older kernel.
        steps += [step(IF_EQUAL, IO_URING_SETUP, 0, 1), step(RETURN, FAIL | errno.ENOSYS)]
        steps += [part for number in READS for part in (step(IF_EQUAL, number, 0, 1), notify)]
    for number, call in calls.items():
        body = [notify]
        if call.flags is not None:
            body = [step(LOAD, 16 + 8 * call.flags)]
            if call.kind == "opened":
                body += [step(IF_ANY_BIT, opens, 1), allow, notify]
            else:
                body += [step(IF_ANY_BIT, AT_EMPTY_PATH, 1), notify, allow]
        steps += [step(IF_EQUAL, number, 0, len(body)), *body]
    return b"".join([*steps, allow])


def install_filter(calls: dict[int, Call], restores: bool) -> int:
    """Returns the descriptor to listen on, or -1."""
    libc = ctypes.CDLL(None)
    program = ctypes.create_string_buffer(program_for(calls, restores))
    header = struct.pack("HP", len(program) // 8, ctypes.addressof(program))
    flags = SPEC_ALLOW | NEW_LISTENER
    # Only a process without CAP_SYS_ADMIN needs the second round, and Linux 5.19 brought the flag.
    for _ in range(2):
        for more in (WAIT_KILLABLE, 0):
            if (listener := libc.syscall(SECCOMP, SET_MODE_FILTER, flags | more, header)) >= 0:
                return int(listener)
        libc.prctl(NO_NEW_PRIVS, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    return -1


def is_supported() -> bool:
    """Before Linux 5.8 a listener cannot tell that the last process has gone."""
    system = os.uname()
    major, minor = (int("".join(filter(str.isdigit, n))) for n in system.release.split(".")[:2])
    return system.machine == "x86_64" and (major, minor) >= (5, 8)


def run(notes: str, what: str, command: list[str]) -> None:
    mirror, listener = os.environ.pop("TASUKI_MIRROR", ""), -1
    if is_supported():
        calls = CALLS if what == "looks" else WRITES
        ours, theirs = socket.socketpair()
        with ours:
            start_listener([notes, what, mirror], theirs)
            # A filter with nobody listening would make every write fail.
            if ours.recv(1) and (listener := install_filter(calls, bool(mirror))) >= 0:
                socket.send_fds(ours, [b"."], [listener])
                os.close(listener)
    if mirror and listener < 0 and not ask(mirror, "everything 0"):
        sys.exit("[tasuki] The earlier files could not be restored.")
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execvp(command[0], command)


def start_listener(arguments: list[str], channel: socket.socket) -> None:
    """Apart from the stage's processes and variables, so that a Stop leaves it to their saving."""
    if child := os.fork():
        channel.close()
        os.waitpid(child, 0)
        return
    try:
        os.setsid()
        if not os.fork():
            os.chdir("/")
            os.dup2(channel.fileno(), 0)
            for output in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), output)
            libraries = {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH", "")}
            line = [sys.executable, "-IS", __file__, "listen", *arguments]
            os.execve(sys.executable, line, libraries)
    finally:
        os._exit(0)


def listen(notes: str, what: str, mirror: str) -> None:
    with open(notes, "ab", buffering=0) as file, socket.socket(fileno=0) as channel:
        channel.send(b".")
        (listener,) = socket.recv_fds(channel, 1, 1)[1]
        waiting = select.poll()
        waiting.register(listener, select.POLLIN)
        noted = {b""}
        file.write(b"traced\0\n")
        while waiting.poll()[0][1] & (select.POLLIN | select.POLLERR):
            request = bytearray(NOTIFICATION.size)
            # The caller may be killed at any moment, and a full disk must not fail its call.
            with contextlib.suppress(OSError):
                fcntl.ioctl(listener, RECEIVE, request)
                key, pid, _, number, _, _, *arguments = NOTIFICATION.unpack(request)
                wanted = ""
                try:
                    call = CALLS.get(number) or READS[number]
                    path = path_in(pid, call, arguments)
                    if mirror and number in READS:
                        wanted = request_for(mirror, pid, path, number, arguments)
                    if (record := describe(path, call, arguments, what == "looks")) not in noted:
                        noted.add(record)
                        file.write(record)
                finally:
                    if wanted:
                        held = (listener, key, mirror, wanted)
                        threading.Thread(target=answer_later, args=held, daemon=True).start()
                    else:
                        answer(listener, key)


def answer(listener: int, key: int, error: int = 0) -> None:
    fcntl.ioctl(listener, SEND, struct.pack("QqiI", key, 0, -error, 0 if error else CONTINUE))


def answer_later(listener: int, key: int, mirror: str, request: str) -> None:
    answer(listener, key, 0 if ask(mirror, request) else errno.EIO)


def path_in(pid: int, call: Call, arguments: list[int]) -> bytes | None:
    """None for a process that may not be looked into."""
    try:
        with open(f"/proc/{pid}/mem", "rb", buffering=0) as memory:
            path = os.pread(memory.fileno(), PATH_MAX, arguments[call.path]).partition(b"\0")[0]
        if path.startswith(b"/"):
            return path
        folder = AT_FDCWD if call.folder is None else ctypes.c_int(arguments[call.folder]).value
        base = "cwd" if folder == AT_FDCWD else f"fd/{folder}"
        return os.readlink(f"/proc/{pid}/{base}".encode()) + b"/" + path
    except PermissionError:
        return None
    except OverflowError:
        return b""


def describe(path: bytes | None, call: Call, arguments: list[int], looks: bool) -> bytes:
    if path is None:
        return b"blind\0\n"
    if not path or path.startswith(SYSTEM_FOLDERS) or call.kind == "read":
        return b""
    kind = call.kind
    if kind == "opened" and call.flags:
        if not arguments[call.flags] & WRITING:
            if not (looks and arguments[call.flags] & os.O_DIRECTORY):
                return b""
            kind = "listed"
        elif arguments[call.flags] & (os.O_TRUNC | os.O_EXCL):
            kind = "made"
    return kind.encode() + b"\0" + path + b"\0\n"


def request_for(
    mirror: str, pid: int, path: bytes | None, number: int, arguments: list[int]
) -> str:
    """What the runner must do before the call goes on; mostly nothing."""
    if path is None:
        return "everything 0"
    with contextlib.suppress(OSError):
        seen = os.stat(path.replace(b"/proc/self/", b"/proc/%d/" % pid, 1))
        if seen.st_nlink > 1 and os.path.samestat(
            seen, os.stat(f"{mirror}/placeholders/{seen.st_ino}")
        ):
            place = READS[number].flags
            flags = arguments[place] if place else 0
            empties = number == CREAT or (flags & os.O_TRUNC and not flags & os.O_EXCL)
            return f"{'empty' if empties else 'fill'} {seen.st_ino}"
    return ""


def ask(mirror: str, request: str) -> bool:
    with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX) as runner:
        folder = os.open(mirror, os.O_PATH)
        try:
            runner.connect(f"/proc/self/fd/{folder}/socket")
        finally:
            os.close(folder)
        runner.sendall(request.encode() + b"\n")
        return runner.recv(1) == b"y"
    return False


if __name__ == "__main__":
    if sys.argv[1] == "listen":
        listen(*sys.argv[2:])
    else:
        run(sys.argv[2], sys.argv[3], sys.argv[4:])
