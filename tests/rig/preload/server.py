"""server.py LISTENER_FD SCRIPT: forks the real CLI's script for each client, until its input ends.

The CLI spends a second importing its libraries, and the tests call it a thousand times. Only the
libraries are kept: the CLI's own modules start afresh, with the client's arguments, variables and
standard streams, and it dies with the client.
"""

import gc
import importlib
import io
import marshal
import os
import runpy
import select
import signal
import socket
import sys


def preload():
    importlib.import_module("colab_cli.cli")
    for name in [name for name in sys.modules if name.partition(".")[0] == "colab_cli"]:
        del sys.modules[name]
    gc.freeze()


def accept_in_child(listener):
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while 0 not in select.select([0, listener], [], [])[0]:
        client, _ = listener.accept()
        if os.fork() == 0:
            listener.close()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            return client
        client.close()
    sys.exit()


def mind(child, client):
    if client in select.select([client, os.pidfd_open(child)], [], [])[0]:
        os.kill(child, signal.SIGKILL)
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    client.sendall(bytes([status if status >= 0 else 128 - status]))
    os._exit(0)


def become(request, streams):
    arguments, variables, folder = marshal.loads(request)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    sys.argv = [script, *arguments]
    os.environ.clear()
    os.environ.update(variables)
    os.chdir(folder)
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(io.FileIO(number, "w", closefd=False), "utf-8", write_through=True)
        for number in (1, 2)
    )


script = sys.argv[2]
preload()
client = accept_in_child(socket.socket(fileno=int(sys.argv[1])))
request, streams, _, _ = socket.recv_fds(client, 1 << 18, 3)
if child := os.fork():
    for stream in streams:
        os.close(stream)
    mind(child, client)
client.close()
become(request, streams)
runpy.run_path(script, run_name="__main__")
