"""Counts the usage samples that reach the host while a tool idles, spins, forks spinners or floods its output.

    tests/bench/run sample_rate [SECONDS]
"""

import json
import subprocess
import sys

from harness import Home, Installation

TARGET = 5
TOOLS = {
    "idle": "sleep infinity",
    "spinning": "while :; do :; done",
    "60 spinning": "for _ in {1..60}; do while :; do :; done & done; wait",
    "flooding": "yes",
}


def sample_times(home, policy, text):
    result = home.start(home.script(text), *policy, stdout=subprocess.DEVNULL).finish().result
    with home.store() as store:
        parts = store.execute("SELECT bytes FROM blobs WHERE sha256 = ? ORDER BY part", [result["recording_sha256"]])
        recording = json.loads(b"".join(part for part, in parts))
    return [sample["wall_ms"] for sample in recording["samples"]]


def main():
    seconds = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    installation = Installation()
    home = Home(installation)
    try:
        policy = home.sign(limits={"wall_seconds": seconds, "output_bytes": 1 << 30})
        measured = {name: sample_times(home, policy, text) for name, text in TOOLS.items()}
    finally:
        home.close()
        installation.remove()

    rates = {name: 1000 * len(times) / times[-1] for name, times in measured.items()}
    print(f"{'tool':14}{'samples/s':>10}{'longest gap, ms':>18}")
    for name, times in measured.items():
        print(f"{name:14}{rates[name]:10.1f}{max(later - earlier for earlier, later in zip(times, times[1:])):18}")
    print(f"the target is at least {TARGET} samples a second")
    return 0 if min(rates.values()) >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
