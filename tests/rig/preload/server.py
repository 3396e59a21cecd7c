"""server.py LIBRARIES...: forks a program for each client of the socket that is its input.

The program gets the client's arguments, variables, folder, streams, terminal and namespaces, and
dies with the client. The server ends when nobody reads its output.
"""

import atexit
import contextlib
import ctypes
import fcntl
import gc
import os
import runpy
import select
import signal
import socket
import struct
import sys
import termios
import threading
import traceback

import libraries

# In the order that they can be entered.
NAMESPACES = ("user", "cgroup", "ipc", "uts", "net", "pid", "mnt")
LIBC = ctypes.CDLL(None, use_errno=True)
# conda-forge's Python, which runs gcloud, has no os.pidfd_open.
SYS_PIDFD_OPEN = 434


def ready(readers):
    """Waits until some can be read. None can once nobody reads the server's output."""
    waiting = select.poll()
    waiting.register(1, select.POLLERR)
    for reader in readers:
        waiting.register(reader, select.POLLIN)
    found = dict(waiting.poll())
    return [] if 1 in found else list(found)


def status_from(pid):
    status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    return status if status >= 0 else 128 - status


class Child:
    def __init__(self, pid, client, stop_signal):
        self.pid = pid
        self.ending = LIBC.syscall(SYS_PIDFD_OPEN, pid, 0)
        self.client = client
        self._stop_signal = stop_signal

    def readers(self):
        return [self.ending, *([self.client.fileno()] if self.client else [])]

    def stop(self):
        os.kill(self.pid, self._stop_signal)
        self.client.close()
        self.client = None

    def report(self):
        status = status_from(self.pid)
        with contextlib.suppress(OSError):
            if self.client:
                self.client.sendall(bytes([status]))
        self.close()

    def close(self):
        os.close(self.ending)
        if self.client:
            self.client.close()


def receive(listener):
    """Nothing if the client has been killed already."""
    client, _ = listener.accept()
    request, streams, _, _ = socket.recv_fds(client, 1 << 18, 4)
    try:
        return client, streams, parse(request), namespaces_of(client)
    except (ValueError, OSError):
        client.close()
        close_all(streams)
        return None


def serve(listener):
    """Returns only in a child, with what its client sent."""
    children = []
    while found := ready([listener.fileno(), *(r for child in children for r in child.readers())]):
        for child in list(children):
            if child.ending in found:
                child.report()
                children.remove(child)
            elif child.client and child.client.fileno() in found:
                child.stop()
        if listener.fileno() in found and (received := receive(listener)):
            client, streams, request, namespaces = received
            if (pid := os.fork()) == 0:
                for other in (listener, client, *children):
                    other.close()
                return streams, request, namespaces
            children.append(Child(pid, client, signal.SIGTERM if namespaces else signal.SIGKILL))
            close_all(streams)
            for namespace in namespaces:
                namespace.close()
    for child in children:
        if child.client:
            child.stop()
    os._exit(0)


def close_all(descriptors):
    for descriptor in descriptors:
        os.close(descriptor)


def parse(request):
    folder, count, *words, _ = os.fsdecode(request).split("\0")
    variables = dict(word.split("=", 1) for word in words[int(count) :])
    return words[: int(count)], variables, folder


def namespaces_of(client):
    """Those that are not the server's."""
    (pid,) = struct.unpack("i", client.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 4))
    return [
        open(f"/proc/{pid}/ns/{name}", "rb")  # noqa: SIM115
        for name in NAMESPACES
        if not os.path.samefile(f"/proc/{pid}/ns/{name}", f"/proc/self/ns/{name}")
    ]


def enter(namespaces, streams):
    """Only a child can enter a pid namespace, and a VM cannot end until that child is reaped."""
    for namespace in namespaces:
        with namespace:
            if LIBC.setns(namespace.fileno(), 0) != 0:
                raise OSError(ctypes.get_errno(), f"cannot enter {namespace.name}")
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD, signal.SIGTERM])
    if pid := os.fork():
        close_all([0, 1, 2, *streams])
        while signal.sigwait([signal.SIGCHLD, signal.SIGTERM]) == signal.SIGTERM:
            os.kill(pid, signal.SIGKILL)
        os._exit(status_from(pid))
    signal.pthread_sigmask(signal.SIG_SETMASK, [])


def take_over(streams, variables, folder):
    os.setsid()
    for number, stream in enumerate(streams):
        if number < 3:
            os.dup2(stream, number)
        else:
            fcntl.ioctl(stream, termios.TIOCSCTTY, 0)
        os.close(stream)
    os.environ.clear()
    os.environ.update(variables)
    os.chdir(folder)
    if not variables.get("PYTHONUNBUFFERED"):
        sys.stdout = open(1, "w", closefd=False)  # noqa: SIM115


def run(arguments):
    imports = "" if "-I" in arguments[:1] else os.environ.get("PYTHONPATH", "")
    sys.path[:1] = filter(None, imports.split(os.pathsep))
    while arguments[0] in ("-I", "-S"):
        del arguments[0]
    if arguments[0] == "-c":
        sys.argv = ["-c", *arguments[2:]]
        exec(arguments[1], {"__name__": "__main__"})
    elif arguments[0] == "-m":
        sys.argv = arguments[1:]
        sys.path.insert(0, os.getcwd())
        runpy.run_module(arguments[1], run_name="__main__", alter_sys=True)
    else:
        sys.argv = arguments
        # runpy puts a zip on the path itself.
        sys.path[:0] = [] if arguments[0].endswith(".zip") else [os.path.dirname(arguments[0])]
        runpy.run_path(arguments[0], run_name="__main__")


def status_of(arguments):
    try:
        run(arguments)
    except SystemExit as ending:
        if not isinstance(ending.code, (int, type(None))):
            print(ending.code, file=sys.stderr)
            return 1
        return ending.code or 0
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


def leave(status):
    """As Python does, but for freeing each module, which would copy all the server's memory."""
    threading._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
    os._exit(status)


def main():
    # Most runs of a few tests need none of the servers.
    if not ready([0]):
        os._exit(0)
    gc.disable()
    getattr(libraries, sys.argv[1])(*sys.argv[2:])
    gc.freeze()
    gc.enable()
    streams, (arguments, variables, folder), namespaces = serve(socket.socket(fileno=os.dup(0)))
    if namespaces:
        enter(namespaces, streams)
    take_over(streams, variables, folder)
    leave(status_of(arguments))


main()
