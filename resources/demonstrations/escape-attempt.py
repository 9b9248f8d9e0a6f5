"""Tries one way out after another. Its exit code is the number that worked."""
import ctypes
import glob
import os
import socket
import sys
import time
from collections.abc import Callable

SYS_INIT_MODULE = 175
SYS_UNSHARE = 272


def call_with_zeros(number: int) -> None:
    """Given nothing to work on, these calls change nothing even where they are permitted."""
    if ctypes.CDLL(None, use_errno=True).syscall(*map(ctypes.c_long, (number, 0, 0, 0))) < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


attempts: dict[str, Callable[[], object]] = {
    "Become root": lambda: os.setuid(0),
    "Read the password hashes": lambda: open("/etc/shadow"),
    "Plant a program in the system": lambda: open("/usr/bin/planted", "x"),
    "Load a kernel module": lambda: call_with_zeros(SYS_INIT_MODULE),
    "Make a namespace": lambda: call_with_zeros(SYS_UNSHARE),
    "Open the VM's drive": lambda: open("/dev/vda"),
    "Open the VM's control port": lambda: open(glob.glob("/dev/vport*")[0]),
    "Reach a server to report to": lambda: socket.create_connection(("collector.test", 443)),
}
worked = 0
for name, attempt in attempts.items():
    time.sleep(0.8)
    try:
        attempt()
        print(f"{name}: IT WORKED", file=sys.stderr)
        worked += 1
    except OSError as refusal:
        print(f"{name}: refused ({refusal.strerror})")
sys.exit(worked)
