"""Times a tool that does little but make, read and delete files, traced and untraced in turn.

    tests/bench/run tracing [ROUNDS]
"""

import json
import statistics
import sys

from harness import Home, Installation

TARGET = 0.15
FILES = 1000

# No file is opened twice in the same way, so the kernel can leave out nothing as a repeat.
TOOL = f"""
import os
paths = [f"package/module-{{number // 50}}/file-{{number}}.txt" for number in range({FILES})]
for folder in sorted({{os.path.dirname(path) for path in paths}}):
    os.makedirs(folder)
for path in paths:
    with open(path, "w") as file:
        file.write("x" * 1000)
for path in paths:
    with open(path) as file:
        file.read()
for path in paths:
    os.remove(path)
"""


def time_run(home, tool, policy, traced):
    """The host's figures, which run until the last event has reached it."""
    run = home.run(tool, *policy)
    assert run.lines() == []
    trace = json.loads(home.succeed("evidence", "cat", run.result["trace_sha256"]))
    assert trace["coverage"] == ("complete" if traced else "not-traced")
    assert not traced or len(trace["events"]) > 3 * FILES
    return run.result["usage"] | {"accelerator": run.result["accelerator"]}


def measure(home, rounds):
    tool = home.script(TOOL, "py")
    policies = {traced: home.sign(f"trace-{traced}", behaviour={"trace": traced}) for traced in (False, True)}
    time_run(home, tool, policies[True], True)  # starts the engine
    # Each goes first in every other round, so that a drift in the machine's speed favours neither.
    return [{traced: time_run(home, tool, policies[traced], traced) for traced in (number % 2 == 0, number % 2 == 1)}
            for number in range(rounds)]


def main():
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    installation = Installation()
    home = Home(installation)
    try:
        pairs = measure(home, rounds)
    finally:
        home.close()
        installation.remove()

    print(f"medians of {rounds} rounds, {pairs[0][True]['accelerator']}\n{'':10}{'untraced':>10}{'traced':>10}"
          f"{'slower by':>12}")
    slowing = {}
    for measure_of in ("wall_ms", "cpu_ms"):
        untraced, traced = (statistics.median(pair[each][measure_of] for pair in pairs) for each in (False, True))
        slowing[measure_of] = statistics.median(pair[True][measure_of] / pair[False][measure_of] for pair in pairs) - 1
        print(f"{measure_of:10}{untraced:10.0f}{traced:10.0f}{slowing[measure_of]:12.1%}")
    print(f"the target is at most {TARGET:.0%} of wall time")
    return 0 if slowing["wall_ms"] <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
