import json
import os
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import urlopen


def _ask(action):
    with urlopen(f"http://{os.environ['TBE_RUNTIME_ADDR']}/drive/{action}", data=b"") as answer:
        return json.load(answer)


def _mount_points():
    entries = (line.split() for line in Path("/proc/mounts").read_text().splitlines())
    return [entry[1] for entry in entries if entry[2] == "fuse.drive"]


def _wait_for_the_client():
    from IPython import get_ipython

    kernel = get_ipython().kernel
    kernel.session.send(
        kernel.iopub_socket,
        "colab_request",
        {"request": {"authType": "dfs_ephemeral"}},
        parent=kernel.get_parent(),
        metadata={"colab_msg_id": 1, "colab_request_type": "request_auth"},
    )
    deadline = time.monotonic() + _ask("patience")["seconds"]
    while time.monotonic() < deadline:
        if kernel.stdin_socket.poll(100):
            kernel.stdin_socket.recv_multipart()
            return


def mount(mountpoint, force_remount=False):
    _wait_for_the_client()
    if mountpoint in _mount_points():
        if os.path.isdir(f"{mountpoint}/MyDrive") and not force_remount:
            print(f"Drive already mounted at {mountpoint}")
            return
        subprocess.run(["umount", "-l", mountpoint], check=True)
    if os.path.isdir(mountpoint) and os.listdir(mountpoint):
        raise ValueError("Mountpoint must not already contain files")
    answer = _ask("mount")
    if not answer["ok"]:
        raise ValueError("mount failed")
    os.makedirs(mountpoint, exist_ok=True)
    command = ["bindfs", "--no-allow-other", "-o", "subtype=drive"]
    if answer["quota"]:
        command = [sys.executable, "-m", "quota_drive", str(answer["quota"])]
    subprocess.run([*command, "/run/rig/drive-cache", mountpoint], check=True)
    if not answer["allows_fuse"]:
        subprocess.run(["mount", "--bind", "/dev/null", "/dev/fuse"], check=True)
    print(f"Mounted at {mountpoint}")


def flush_and_unmount():
    for mountpoint in _mount_points():
        if not _ask("flush")["ok"]:
            raise ValueError("flush_and_unmount failed")
        subprocess.run(["umount", "-l", mountpoint], check=True)
