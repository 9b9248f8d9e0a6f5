"""Starts that many idle children, or goes on until it is refused, and prints how many it got."""
import os
import signal
import sys

MORE_THAN_ANY_POLICY_ALLOWS = 5000

signal.signal(signal.SIGTERM, signal.SIG_IGN)
wanted = int(sys.argv[1]) if len(sys.argv) > 1 else MORE_THAN_ANY_POLICY_ALLOWS
until_parent_ends, held_by_parent = os.pipe()
children = 0
try:
    while children < wanted:
        if os.fork() == 0:
            os.close(held_by_parent)
            os.read(until_parent_ends, 1)
            os._exit(0)
        children += 1
except BlockingIOError as refusal:
    print(refusal, file=sys.stderr)
print(children)
