"""An IPython start-up file: seccomp(2) fails for the kernel and its children, as in a sandbox."""

import ctypes
import errno
import struct

SECCOMP_CALL, SET_SECCOMP, SET_NO_NEW_PRIVS, MODE_FILTER = 317, 22, 38, 2
LOAD_CALL_NUMBER, JUMP_IF_EQUAL, RETURN = 0x20, 0x15, 0x06
FAIL, ALLOW = 0x0005_0000 | errno.ENOSYS, 0x7FFF_0000

steps = [
    (LOAD_CALL_NUMBER, 0, 0, 0),
    (JUMP_IF_EQUAL, 0, 1, SECCOMP_CALL),
    (RETURN, 0, 0, FAIL),
    (RETURN, 0, 0, ALLOW),
]
code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
program = struct.pack("HP", len(steps), ctypes.addressof(code))
prctl = ctypes.CDLL(None).prctl
assert prctl(SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0
assert prctl(SET_SECCOMP, MODE_FILTER, program, 0, 0) == 0
