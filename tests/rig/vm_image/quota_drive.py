"""python -m quota_drive BYTES CACHE MOUNTPOINT: a Drive mount that fills up, and fails at times."""

import errno
import json
import os
import shutil
import sys
from fnmatch import fnmatch
from pathlib import Path

import mfusepy

QUOTA, CACHE, MOUNTPOINT = int(sys.argv[1]), sys.argv[2], sys.argv[3]
FIELDS = ("st_mode", "st_nlink", "st_size", "st_uid", "st_gid")
# The stand-in writes these.
FACTS = Path(CACHE).with_name("drive.json")
ERRORS = Path(CACHE).with_name("io-errors")


def fact(name):
    return json.loads(FACTS.read_text())[name]


def free():
    files = (os.path.join(top, name) for top, _, names in os.walk(CACHE) for name in names)
    return max(0, (fact("quota") or QUOTA) - fact("trash") - sum(map(os.path.getsize, files)))


def room():
    """Whether a write is taken."""
    return fact("takes_writes") or free() > 0


def fail_if_told(operation, path):
    """Each file there stands for one error, and holds the pattern of the paths that it is for."""
    for error in ERRORS.glob(f"{operation}.*"):
        if fnmatch(path, error.read_text()):
            error.unlink()
            raise OSError(errno.EIO, "a passing error")


class QuotaDrive(mfusepy.Operations):
    use_ns = True

    def getattr(self, path, fh=None):
        fail_if_told("stat", path)
        status = os.lstat(CACHE + path)
        return {"st_mtime": status.st_mtime_ns, **{name: getattr(status, name) for name in FIELDS}}

    def getxattr(self, path, name, position=0):
        return os.getxattr(CACHE + path, name)

    def statfs(self, path):
        fail_if_told("statfs", path)
        total, _, left = (QUOTA, 0, free()) if fact("tells_room") else shutil.disk_usage(CACHE)
        return {"f_bsize": 1, "f_frsize": 1, "f_blocks": total, "f_bfree": left, "f_bavail": left}

    def readdir(self, path, fh):
        fail_if_told("list", path)
        return [".", "..", *os.listdir(CACHE + path)]

    def mkdir(self, path, mode):
        os.mkdir(CACHE + path, mode)

    def rmdir(self, path):
        os.rmdir(CACHE + path)

    def rename(self, old, new):
        fail_if_told("rename", new)
        os.rename(CACHE + old, CACHE + new)

    def unlink(self, path):
        os.unlink(CACHE + path)

    def chmod(self, path, mode):
        os.chmod(CACHE + path, mode)

    def utimens(self, path, times=None):
        os.utime(CACHE + path, **({"ns": times} if times else {}))

    def truncate(self, path, length, fh=None):
        os.truncate(CACHE + path, length)

    def create(self, path, mode, flags):
        return os.open(CACHE + path, os.O_RDWR | os.O_CREAT, mode)

    def open(self, path, flags):
        # Here, since the kernel repeats a read that failed.
        if not flags & os.O_ACCMODE:
            fail_if_told("read", path)
        return os.open(CACHE + path, flags)

    def release(self, path, fh):
        os.close(fh)

    def read(self, path, size, offset, fh):
        return os.pread(fh, size, offset)

    def write(self, path, data, offset, fh):
        fail_if_told("write", path)
        if not room():
            raise OSError(errno.EIO, "quota")
        return os.pwrite(fh, data, offset)


mfusepy.FUSE(QuotaDrive(), MOUNTPOINT, nothreads=True, subtype="drive")
