"""python -m quota_drive BYTES CACHE MOUNTPOINT: a Drive mount that fills up."""

import errno
import os
import sys

import mfusepy

QUOTA, CACHE, MOUNTPOINT = int(sys.argv[1]), sys.argv[2], sys.argv[3]
FIELDS = ("st_mode", "st_nlink", "st_size", "st_uid", "st_gid")


def room():
    files = (os.path.join(top, name) for top, _, names in os.walk(CACHE) for name in names)
    return max(0, QUOTA - sum(map(os.path.getsize, files)))


class QuotaDrive(mfusepy.Operations):
    use_ns = True

    def getattr(self, path, fh=None):
        status = os.lstat(CACHE + path)
        return {"st_mtime": status.st_mtime_ns, **{name: getattr(status, name) for name in FIELDS}}

    def statfs(self, path):
        free = room()
        return {"f_bsize": 1, "f_frsize": 1, "f_blocks": QUOTA, "f_bfree": free, "f_bavail": free}

    def readdir(self, path, fh):
        return [".", "..", *os.listdir(CACHE + path)]

    def mkdir(self, path, mode):
        os.mkdir(CACHE + path, mode)

    def rename(self, old, new):
        os.rename(CACHE + old, CACHE + new)

    def unlink(self, path):
        os.unlink(CACHE + path)

    def truncate(self, path, length, fh=None):
        os.truncate(CACHE + path, length)

    def create(self, path, mode, flags):
        return os.open(CACHE + path, os.O_RDWR | os.O_CREAT, mode)

    def open(self, path, flags):
        return os.open(CACHE + path, flags)

    def release(self, path, fh):
        os.close(fh)

    def read(self, path, size, offset, fh):
        return os.pread(fh, size, offset)

    def write(self, path, data, offset, fh):
        if not room():
            raise OSError(errno.EIO, "quota")
        return os.pwrite(fh, data, offset)


mfusepy.FUSE(QuotaDrive(), MOUNTPOINT, nothreads=True, subtype="drive")
