"""Writes one file after another until a write is refused."""
import itertools
import sys
import time
from pathlib import Path

try:
    for count in itertools.count(1):
        Path(f"filler-{count}").write_bytes(bytes(4 * 2**20))
        print(f"Wrote {4 * count} MiB")
        time.sleep(0.4)
except OSError as refusal:
    print(f"Refused: {refusal.strerror}", file=sys.stderr)
    time.sleep(2)
