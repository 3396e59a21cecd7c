"""Looks for a secret's value in files and in the process list."""

import base64
import collections
import contextlib
import os
import threading
import zipfile


def reveals(data, secret):
    # Base64 spells a value in three ways, by its offset in the text around it.
    encoded = (base64.b64encode(b"x" * n + secret.encode())[4:-4] for n in range(3))
    return any(spelling in data for spelling in (secret.encode(), *encoded))


def holders(secret, *folders):
    files = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return [path for path in files if any(reveals(part, secret) for part in parts_of(path))]


def parts_of(path):
    # A running job's temporary files come and go.
    with contextlib.suppress(FileNotFoundError):
        yield path.read_bytes()
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                yield from map(archive.read, archive.namelist())


@contextlib.contextmanager
def watching_the_process_list():
    seen, done = set(), threading.Event()

    def watch():
        looks = collections.Counter()
        while not done.wait(0.01):
            for pid in filter(str.isdigit, os.listdir("/proc")):
                looks[pid] += 1
                # It is a new process that is about to change its command line, or to end.
                if looks[pid] < 50 or looks[pid] % 20 == 0:
                    with contextlib.suppress(OSError), open(f"/proc/{pid}/cmdline", "rb") as line:
                        seen.add(line.read())

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield seen
    finally:
        done.set()
        watcher.join()
