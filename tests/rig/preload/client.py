"""client.py SOCKET ARGUMENT...: has server.py run the CLI on this process's streams."""

import marshal
import os
import socket
import sys

with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as server:
    server.connect(sys.argv[1])
    socket.send_fds(
        server, [marshal.dumps((sys.argv[2:], dict(os.environ), os.getcwd()))], [0, 1, 2]
    )
    sys.exit((server.recv(1) or b"\1")[0])
