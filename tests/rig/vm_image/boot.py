"""A VM's first process: Jupyter on a socket, and the runtime service on the VM's loopback."""

import contextlib
import os
import socket
import sys
import threading

# Optional to jsonschema, and three quarters of the time that a VM takes to boot.
sys.modules["rfc3987_syntax"] = None

from jupyter_server.serverapp import ServerApp  # noqa: E402


def copy(source, target):
    with contextlib.suppress(OSError):
        while data := source.recv(1 << 16):
            target.sendall(data)
    with contextlib.suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)


def forward_runtime_service(listener):
    while True:
        inside, _ = listener.accept()
        outside = socket.socket(socket.AF_UNIX)
        outside.connect("/run/rig/runtime.sock")
        for pair in ((inside, outside), (outside, inside)):
            threading.Thread(target=copy, args=pair, daemon=True).start()


host, port = os.environ["TBE_RUNTIME_ADDR"].split(":")
server = socket.create_server((host, int(port)))
threading.Thread(target=forward_runtime_service, args=(server,), daemon=True).start()
# In the proportion of Jupyter's own 30 s and 90 s.
silence = float(os.environ["STAND_IN_SOCKET_SECONDS"]) * 1000
pings = {"ws_ping_interval": silence / 3, "ws_ping_timeout": silence}
ServerApp.launch_instance(
    [
        "--allow-root",
        "--ServerApp.sock=/run/rig/jupyter.sock",
        "--ServerApp.root_dir=/",
        f"--ServerApp.tornado_settings={pings}",
        "--ServerApp.terminals_enabled=False",
        # The tunnel checks the token, as Colab's proxy does.
        "--IdentityProvider.token=",
        "--ServerApp.disable_check_xsrf=True",
        "--ServerApp.allow_origin=*",
    ]
)
