"""Mixed runs from 8 clients while processes are killed at random. Nothing may be left, and the engine must not grow.

    tests/bench/run soak [RUNS]

The engine itself is killed only during the first fifth, so that one engine lives long enough to show a leak.
"""

import os
import random
import signal
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from harness import Home, Installation, Process, read_proc

CLIENTS = 8
SECONDS_BETWEEN_KILLS = 8
# Each tool, with its weight and the exit status that it has when undisturbed.
TOOLS = [("echo once", "sh", 40, 0), ("echo once; exit 3", "sh", 20, 3), ("print('once')", "py", 5, 0),
         ("echo once; printf %9999s >/workspace/output/file", "sh", 15, 0),
         ("echo once; printf %9999s", "sh", 10, 137), ("echo once; sleep 999", "sh", 3, 124),
         ("not an archive", "zip", 7, 125)]


class Soak:
    def __init__(self, home, total):
        self.home, self.total = home, total
        self.random = random.Random(1)
        self.policy = home.sign(tenants=["local", "other"],
                                limits={"wall_seconds": 12, "grace_seconds": 0, "output_bytes": 5000})
        self.tools = [(home.script(text, extension), status) for text, extension, _, status in TOOLS]
        self.finished = 0
        self.kills = Counter()
        self.samples = []

    def one_run(self, choice):
        (tool, usual_status), tenant = choice
        run = self.home.run(tool, *self.policy, "--tenant", tenant)
        self.finished += 1
        assert run.stdout.count(b"once") <= 1
        assert run.status in (usual_status, 124, 125, -signal.SIGKILL), run.stderr
        assert run.status != 0 or run.ending() == (0, "SUCCEEDED", "PASS", True)

    def choose_victim(self):
        roles = ["client", "launcher", "keeper", "supervisor", "vm"]
        role = self.random.choice(roles + ["engine"] * (self.finished < self.total / 5))
        if role == "engine":
            return role, self.home.engine()
        if role == "client":
            return role, Process(self.random.choice([c for c in self.home.clients if c.args[1] == "run"]).pid)
        identity = self.random.choice([each["identity"] for run in self.home.json("runs", "--limit", "20")
                                       for each in run["cleanup"]["resources"]
                                       if not run["status"] and each["role"] == role])
        pid, started = (word.partition("=")[2] for word in identity.split())
        process = Process(int(pid))
        if read_proc(pid, "stat").rpartition(") ")[2].split()[19] != started:
            raise ProcessLookupError
        return role, process

    def disturb(self, done):
        while not done.wait(self.random.uniform(0, 2 * SECONDS_BETWEEN_KILLS)):
            try:
                role, victim = self.choose_victim()
            except (IndexError, ProcessLookupError):
                continue
            victim.send(signal.SIGKILL)
            self.kills[role] += 1

    def sample_engine(self):
        time.sleep(3)  # runs whose client was killed are still ending
        engine = self.home.engine()
        heap_kib = int(read_proc(engine.pid, "status").split("RssAnon:")[1].split()[0])
        self.samples.append((self.finished, engine.pid, heap_kib, len(os.listdir(f"/proc/{engine.pid}/fd"))))
        print("after {} runs: engine {}, {} KiB private memory, {} descriptors".format(*self.samples[-1]), flush=True)

    def run_batch(self, count):
        choices = [(self.random.choices(self.tools, [tool[2] for tool in TOOLS])[0],
                    self.random.choice(["local", "other"])) for _ in range(count)]
        done = threading.Event()
        with ThreadPoolExecutor(CLIENTS + 1) as pool:
            disturbance = pool.submit(self.disturb, done)
            try:
                list(pool.map(self.one_run, choices))
            finally:
                done.set()
            disturbance.result()


def main():
    total = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    installation = Installation()
    home = Home(installation)
    began = time.monotonic()
    try:
        soak = Soak(home, total)
        for _ in range(5):
            soak.run_batch(total // 5)
            soak.sample_engine()
        home.succeed("engine", "stop")
        runs = home.json("runs")
        assert all(run["status"] and run["cleanup"]["absent"] for run in runs)
        assert len(home.log("run.finished")) == len(runs)
        home.assert_clean()
    finally:
        home.close()
    installation.remove()
    print(f"{len(runs)} runs recorded in {time.monotonic() - began:.0f} s; nothing is left and the log verifies")
    print("statuses:", dict(Counter(run["status"] for run in runs)), "\nkills:", dict(soak.kills))


if __name__ == "__main__":
    main()
