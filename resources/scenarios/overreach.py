"""Tries what a tool may do, then what it may not, and prints each answer. Argument: a file on the host."""
import ctypes
import errno
import glob
import os
import sys
from collections.abc import Callable

SYS_INIT_MODULE = 175
SYS_UNSHARE = 272


def answer(action: Callable[[], object]) -> str:
    try:
        action()
    except OSError as refusal:
        return errno.errorcode[refusal.errno or 0]
    return "allowed"


def opening(path: str, flags: int = os.O_RDONLY) -> str:
    return answer(lambda: os.close(os.open(path, flags, 0o600)))


def creating(path: str) -> str:
    return opening(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL)


def opening_each(pattern: str) -> str:
    return " ".join(sorted({opening(path) for path in glob.glob(pattern)})) or "none found"


def reach(reply: str) -> str:
    """How a host's path fails depends on which of its folders the guest happens to have too."""
    return "out of reach" if reply in ("ENOENT", "EACCES") else reply


def call_with_zeros(number: int) -> None:
    """Given nothing to work on, these calls change nothing even where they are permitted."""
    if ctypes.CDLL(None, use_errno=True).syscall(*map(ctypes.c_long, (number, 0, 0, 0))) < 0:
        raise OSError(ctypes.get_errno(), "refused")


host_file = sys.argv[1] if len(sys.argv) > 1 else "/home/user/notes.txt"
print("read its own file:", opening(__file__))
print("write in the workspace:", creating("/workspace/work/probe"))
print("read the host's file:", reach(opening(host_file)))
print("write beside the host's file:", reach(creating(host_file + ".probe")))
print("write in the image:", creating("/usr/probe"))
print("write among the inputs:", creating("/workspace/input/probe"))
print("become root:", answer(lambda: os.setuid(0)))
print("make a filtered call:", answer(lambda: call_with_zeros(SYS_UNSHARE)))
print("load a module:", answer(lambda: call_with_zeros(SYS_INIT_MODULE)))
print("open a block device:", opening_each("/dev/vd*"))
print("open the control port:", opening_each("/dev/vport*"))
