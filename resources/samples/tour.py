"""A harmless first run: it looks around, works for a moment, and leaves a file behind."""
import os
import platform
import sys
import time
from pathlib import Path

print(f"Python {platform.python_version()} as user {os.getuid()} in the microVM {platform.node()}")
print("Network interfaces:", *os.listdir("/sys/class/net"))

held = []
for step in range(1, 7):
    held.append(b"x" * 24 * 2**20)
    Path(f"part-{step}").write_bytes(bytes(4 * 2**20))
    print(f"Step {step}: {24 * step} MiB in memory, {4 * step} MiB on disk")
    time.sleep(0.4)

print("Warnings go to stderr, like this one.", file=sys.stderr)
Path("/workspace/output/report.txt").write_text("Only what is in /workspace/output outlives the VM.\n")
print("Left report.txt as an artifact.")
