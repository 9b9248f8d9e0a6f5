"""Computes for ever, and ignores a request to stop."""
import itertools
import signal
import sys

signal.signal(signal.SIGTERM, lambda *_: print("Asked to stop. Going on regardless.", file=sys.stderr))
for rounds in itertools.count(1):
    sum(range(2_000_000))
    print(f"Round {rounds}")
