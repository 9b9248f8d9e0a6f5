"""Times the evidence page, appending and full verification on two generated stores, one ten times the other.

    tests/bench/run evidence [RUNS_IN_THE_SMALLER [EXECUTED_PERCENT]]

The smaller needs at least 1,000 runs.
The stores are kept in build/bench, and are generated only if they are not there. Of each hundred runs,
EXECUTED_PERCENT have every receipt and the rest were refused, which makes a store far quicker to generate and verify.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from harness import BUILD

APPENDED = 50
AIM_MS = 100


def generate(home, count, executed_percent, runs_per_commit):
    began = time.perf_counter()
    subprocess.run([BUILD / "test-lib/generate-runs", home, *map(str, (count, executed_percent, runs_per_commit))],
                   check=True)
    return time.perf_counter() - began


def store_of(count, executed_percent):
    home = BUILD / "bench" / f"{count}-runs-{executed_percent}-percent"
    if not home.exists():
        draft = home.with_suffix(".draft")
        shutil.rmtree(draft, ignore_errors=True)
        print(f"Generated {count:,} runs in {generate(draft, count, executed_percent, 5000):.0f} s", flush=True)
        draft.rename(home)
    return home


def time_page(home):
    done = subprocess.run(["xvfb-run", "-a", "-s", "-screen 0 1600x1000x24", BUILD / "test-bin/page-bench", home],
                          env=os.environ | {"QT_QPA_PLATFORM": "xcb"}, stdout=subprocess.PIPE, check=True)
    return {f"{step} (ms)": statistics.median(times) / 1000 for step, times in json.loads(done.stdout).items()}


def time_verifying(home):
    began = time.perf_counter()
    verifier = subprocess.Popen([BUILD / "bin/mayfly", "evidence", "verify", "--json"], stdout=subprocess.PIPE,
                                env={"MAYFLY_HOME": str(home)})
    report = json.load(verifier.stdout)
    usage = os.wait4(verifier.pid, 0)[2]
    seconds = time.perf_counter() - began
    assert report["verified"], report["problem"]
    return {"Full verification (s)": seconds, "Full verification, per entry (µs)": seconds / report["entries"] * 1e6,
            "Full verification, peak memory (MiB)": usage.ru_maxrss / 1024}


def time_appending(home):
    seconds = statistics.median(generate(home, APPENDED, 100, 1) for _ in range(3))
    return {"Appending a run in a commit of its own (ms)": seconds / APPENDED * 1000}


def main(smaller=20_000, executed_percent=10):
    counts = smaller, 10 * smaller
    with ThreadPoolExecutor() as pool:
        homes = list(pool.map(store_of, counts, [executed_percent] * 2))
    small, large = (time_page(home) | time_verifying(home) | time_appending(home) for home in homes)

    print(f"\n{'':48}{counts[0]:>10,}{counts[1]:>10,}{'ratio':>8}")
    missed = False
    for step in small:
        ratio = large[step] / small[step]
        grows_with_the_store = step in ("Full verification (s)", "Free text (ms)")
        verdict = "" if grows_with_the_store or ratio <= 2 else "  MORE THAN TWICE"
        missed |= bool(verdict)
        if step.endswith("(ms)") and large[step] > AIM_MS:
            verdict += f"  over {AIM_MS} ms"
        print(f"{step:48}{small[step]:10.1f}{large[step]:10.1f}{ratio:8.2f}{verdict}")
    return missed


sys.exit(main(*map(int, sys.argv[1:])))
