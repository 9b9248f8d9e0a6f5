"""Times whole `mayfly run` processes of a one-line Python script, from a template and from a cold boot, in turn.

    tests/bench/run start_time [ROUNDS]
"""

import statistics
import sys
import time
from datetime import datetime

from harness import Home, Installation

TARGET = 0.35


def time_run(home, tool, policy, start):
    began = time.perf_counter()
    run = home.run(tool, *policy)
    seconds = time.perf_counter() - began
    assert (run.lines(), run.result["start"]) == (["1"], start)
    changes = run.result["states"]
    times = [datetime.fromisoformat(change["at"]) for change in changes]
    phases = {change["state"]: (end - begin).total_seconds() for change, begin, end in zip(changes, times, times[1:])}
    return phases | {"whole process": seconds}, run.result["accelerator"]


def measure(home, rounds):
    tool = home.script("print(1)", "py")
    policies = {"template": (), "cold": home.sign(vm={"require_cold_boot": True})}
    samples = {start: [] for start in policies}
    for _ in range(rounds + 1):
        for start, policy in policies.items():
            phases, accelerator = time_run(home, tool, policy, start)
            samples[start].append(phases)
    # The first round also starts the engine and hashes the image.
    return {start: {phase: statistics.median(sample[phase] for sample in runs[1:]) for phase in runs[0]}
            for start, runs in samples.items()}, accelerator


def main():
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    installation = Installation()
    home = Home(installation)
    try:
        medians, accelerator = measure(home, rounds)
    finally:
        home.close()
        installation.remove()

    print(f"{f'median seconds of {rounds}, {accelerator}':30}{'template':>10}{'cold':>10}")
    for phase in medians["template"]:
        print(f"{phase:30}{medians['template'][phase]:10.3f}{medians['cold'][phase]:10.3f}")
    ratio = medians["template"]["whole process"] / medians["cold"]["whole process"]
    print(f"template / cold = {ratio:.2f}; the target is at most {TARGET}")
    return 0 if ratio <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
