"""What the benchmarks share."""

import math
import statistics
import time
from contextlib import contextmanager

from harness import Home, Installation


@contextmanager
def homes(count=1):
    installation = Installation()
    made = [Home(installation) for _ in range(count)]
    try:
        yield made
    finally:
        for home in made:
            home.close()
        installation.remove()


def timed_run(home, *words):
    """The run, and the seconds that the whole process took."""
    began = time.perf_counter()
    run = home.run(*words)
    return run, time.perf_counter() - began


def p95(samples):
    return sorted(samples)[math.ceil(len(samples) * 0.95) - 1]


def judge(rows):
    """Prints each (what, measured, most) with its verdict, and gives an exit status."""
    for what, measured, most in rows:
        print(f"{what:58}{measured:8.2f}  {'meets' if measured <= most else 'MISSES'} at most {most:.2f}")
    return int(any(measured > most for _, measured, most in rows))


def print_spread(title, samples):
    print(f"{title:34}{statistics.median(samples) * 1000:9.0f}{p95(samples) * 1000:9.0f}")
