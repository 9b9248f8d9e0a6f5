"""Times preparing a large folder, and `mayfly run` of a one-line script: alone, in that layer, and in that folder.

    tests/bench/run layer_start [ROUNDS]
"""

import os
import statistics
import sys
import time

from harness import Home, Installation, hand_over
from network import StandIn

FILES, FILE_BYTES = 20_000, 10_000
TARGET = 1.25


def make_folder(home):
    for number in range(FILES):
        file = home.work / f"large/data/{number // 100}/{number}"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(os.urandom(FILE_BYTES))
    hand_over(home.work, home.uid)
    home.write("large/requirements.txt", "")
    home.write("large/main.py", "print(1)")


def time_run(home, tool):
    began = time.perf_counter()
    assert home.run(tool).lines() == ["1"]
    return time.perf_counter() - began


def time_preparation(home):
    began = time.perf_counter()
    with StandIn() as unused:
        prepared = home.command("prepare", "./large", "--registry", f"http://127.0.0.1:{unused.port}", timeout=3600)
    assert prepared.returncode == 0, prepared.stderr
    return time.perf_counter() - began


def show(name, seconds):
    print(f"{name:10}{seconds:10.3f}", flush=True)


def measure(home, rounds):
    make_folder(home)
    show("preparing", time_preparation(home))
    tools = {"script": home.script("print(1)", "py"), "layer": "pip:large"}
    samples = [{name: time_run(home, tool) for name, tool in tools.items()} for _ in range(rounds + 1)]
    # The first round also makes the template and hashes the image.
    medians = {name: statistics.median(sample[name] for sample in samples[1:]) for name in tools}
    for name, seconds in medians.items():
        show(name, seconds)
    show("folder", time_run(home, "./large"))
    return medians["layer"] / medians["script"]


def main():
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 5
    print(f"seconds, with {FILES} files of {FILES * FILE_BYTES // 10**6} MB; script and layer are medians of {rounds}")
    installation = Installation(home="prepare-home")
    home = Home(installation)
    try:
        ratio = measure(home, rounds)
    finally:
        home.close()
        installation.remove()

    print(f"layer / script = {ratio:.2f}; the target is at most {TARGET}")
    return 0 if ratio <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
