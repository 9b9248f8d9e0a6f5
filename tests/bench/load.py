"""What runs cost, and how the engine bears many or large ones.

    tests/bench/run load [PART...]     throughput, spare, bulk, recovery, computation
"""

import os
import signal
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import all_pids, read_proc, wait_until
from peers import Peers, time_peer
from timing import homes, judge, p95, timed_run

CLIENTS = 4
MIB = 1 << 20


def busy_seconds():
    """Of the whole host, which is why it must be otherwise idle."""
    user, nice, system, _, _, irq, softirq = map(int, Path("/proc/stat").read_text().split()[1:8])
    return (user + nice + system + irq + softirq) / os.sysconf("SC_CLK_TCK")


def kib_in_status(pid, key):
    return int(read_proc(pid, "status").split(key + ":")[1].split()[0])


def back_to_back(count, work):
    """The results, the runs a second, and the CPU-seconds a run."""
    began, busy = time.perf_counter(), busy_seconds()
    with ThreadPoolExecutor(CLIENTS) as clients:
        results = list(clients.map(lambda _: work(), range(count)))
    return results, count / (time.perf_counter() - began), (busy_seconds() - busy) / count


def throughput(home):
    home.configure(spares=3)
    tool = home.write("one.py", "print(1)")
    home.run(tool)
    bare = Peers(home).commands("python")["bare QEMU"]
    _, bare_rate, bare_cpu = back_to_back(3 * CLIENTS, lambda: time_peer(bare))
    runs, rate, cpu = back_to_back(100, lambda: home.run(tool))
    assert all(run.lines() == ["1"] for run in runs)
    queued = [each["ms"] for run in runs for each in run.result["phases"] if each["phase"] == "queue"]
    print(f"100 runs from {CLIENTS} clients: {rate:.2f} a second, {cpu:.2f} CPU-seconds each, no failure; "
          f"in the queue for a median of {statistics.median(queued):.0f} ms, p95 {p95(queued)} ms\n"
          f"bare QEMU: {bare_rate:.2f} a second, {bare_cpu:.2f} CPU-seconds each")
    return [("the rate of bare QEMU / Mayfly's", bare_rate / rate, 1 / 3)]


def private_mib(sandbox):
    """Its processes' anonymous pages, its memory files, and its jail's folder."""
    pids = [pid for pid in all_pids() if sandbox in read_proc(pid, "cmdline")]
    files = {}
    for link in (link for pid in pids for link in Path(f"/proc/{pid}/fd").iterdir()):
        if "memfd:" in os.readlink(link) and "template" not in os.readlink(link):
            files[link.stat().st_ino] = link.stat().st_blocks * 512
    folder = os.statvfs(next(path for pid in pids if (path := Path(f"/proc/{pid}/root/{sandbox}")).exists()))
    anonymous = sum(kib_in_status(pid, "RssAnon") for pid in pids) * 1024
    return (anonymous + sum(files.values()) + (folder.f_blocks - folder.f_bfree) * folder.f_frsize) / MIB


def spare(home):
    home.configure(spares=2)
    tool = home.write("one.py", "print(1)")
    home.run(tool), home.run(tool)
    home.wait_for_spares(2)
    largest = max(private_mib(footprint["sandbox_id"]) for footprint in home.ledger())
    busy = busy_seconds()
    time.sleep(10)
    idle = (busy_seconds() - busy) / 10
    busy = busy_seconds()
    alone, beside = [], []
    for number in range(5):
        alone.append(timed_run(home, tool)[1])
        home.wait_for_spares(2)
    cpu = (busy_seconds() - busy) / 5
    for number in range(5):
        home.run(home.write(f"other-{number}.py", ""))
        time.sleep(0.5)
        beside.append(timed_run(home, tool)[1])
        home.wait_for_spares(2)
    print(f"with two spares waiting, the host uses {idle:.1%} of a core\n"
          f"a run and its spare's replacement take {cpu:.2f} CPU-seconds\n"
          f"a run takes {statistics.median(alone) * 1000:.0f} ms, or {statistics.median(beside) * 1000:.0f} ms "
          "while another spare is being made")
    return [("MiB private to a waiting Python spare", largest, 100)]


def bulk(home):
    policy = home.sign(limits={"disk_mib": 256})
    tool = home.script("cp /workspace/input/data /workspace/output/")
    seconds, peaks = {}, {}
    for megabytes in (20, 200):
        home.configure()
        home.run(home.script("true"), *policy)
        data = home.write("data", os.urandom(megabytes * 1_000_000))
        run, seconds[megabytes] = timed_run(home, tool, *policy, "--input", data, "--output", f"out-{megabytes}")
        assert run.lines() == [] and (home.work / f"out-{megabytes}/data").stat().st_size == megabytes * 1_000_000
        peaks[megabytes] = kib_in_status(home.engine().pid, "VmHWM") / 1024
        print(f"{megabytes} MB in and out: {seconds[megabytes]:.1f} s, the engine's peak {peaks[megabytes]:.0f} MiB")
    return [("time for 200 MB / for 20 MB", seconds[200] / seconds[20], 11),
            ("the engine's peak for 200 MB / for 20 MB", peaks[200] / peaks[20], 1.25)]


def recovery(home):
    samples = []
    for _ in range(5):
        running, engine = home.start_waiting(), home.engine()
        running.client.send_signal(signal.SIGSTOP)  # or it would start the next engine itself
        began = time.perf_counter()
        engine.send(signal.SIGKILL)
        wait_until(engine.ended, "the engine is dead", pause=0.001)
        assert running.record()["cleanup"]["absent"]
        samples.append(time.perf_counter() - began)
        running.client.kill()
    print(f"from killing the engine to its run's proven end: a median of {statistics.median(samples) * 1000:.0f} ms")
    return []


def computation(home):
    text = ("import time\nbegan = time.perf_counter()\nsum(n * n % 7 for n in range(3_000_000))\n"
            "print(time.perf_counter() - began)")
    emulated = statistics.median(float(home.python(text).lines()[0]) for _ in range(3))
    root = Peers(home).root
    native = statistics.median(float(home.spawn("chroot", root, "/usr/bin/python3", "-c", text, user=0,
                                                env=None).communicate()[0]) for _ in range(3))
    print(f"a loop in Python: {emulated:.2f} s in the VM, {native:.2f} s on the host, {emulated / native:.0f} times")
    return []


def main():
    parts = {part.__name__: part for part in (throughput, spare, bulk, recovery, computation)}
    verdicts = []
    for name in sys.argv[1:] or parts:
        with homes() as (home,):
            verdicts += parts[name](home)
    return judge(verdicts)


if __name__ == "__main__":
    sys.exit(main())
