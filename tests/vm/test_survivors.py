"""For each kind of resource, something really outlives teardown, and the verifier says so."""

import ctypes
import mmap
import os
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from harness import IS_ROOT, payload_of, read_proc, wait_until
from tiers import thorough

libc = ctypes.CDLL(None, use_errno=True)
libc.mmap.restype = ctypes.c_void_p
KINDS = {"jail", "process", "filesystem", "namespace", "memory", "socket"}


def scratch_of(running):
    descriptors = Path(f"/proc/{running.process('keeper').pid}/fd").iterdir()
    return next(path for path in descriptors if "-scratch" in os.readlink(path))


def open_memory(running, stack):
    stack.enter_context(open(scratch_of(running), "rb"))


def map_memory(running, stack):
    with open(scratch_of(running), "rb") as file:  # Python's own mmap would keep a descriptor
        address = libc.mmap(None, 4096, mmap.PROT_READ, mmap.MAP_SHARED, file.fileno(), ctypes.c_long(0))
    stack.callback(libc.munmap, ctypes.c_void_p(address), 4096)


def open_jail_file(running, stack):
    sandbox = running.record()["sandbox_id"]
    stack.enter_context(open(f"/proc/{running.process('vm').pid}/root/{sandbox}/{sandbox}/console.log"))


def open_namespace(running, stack):
    stack.enter_context(open(f"/proc/{running.process('vm').pid}/ns/mnt"))


def copy_channel(running, stack):
    pidfd_getfd, stream = 438, 5
    keeper = running.process("keeper")
    copy = libc.syscall(pidfd_getfd, keeper.handle.fileno(), stream, 0)
    assert copy >= 0, os.strerror(ctypes.get_errno())
    stack.callback(os.close, copy)


def hold_process_at_its_exit(running, stack):
    seize, detach, trace_exit, all_children = 0x4206, 17, 0x40, 0x40000000
    pid = running.process("vm").pid
    assert libc.ptrace(seize, pid, None, ctypes.c_long(trace_exit)) == 0

    def let_go():
        if os.WIFSTOPPED(os.waitpid(pid, all_children)[1]):
            libc.ptrace(detach, pid, None, None)
    stack.callback(let_go)


def start_sleeper(stack, *wrapper):
    sleeper = stack.enter_context(subprocess.Popen([*wrapper, "sleep", "1000"]))
    stack.callback(sleeper.kill)
    wait_until(lambda: read_proc(sleeper.pid, "comm") == "sleep\n", "it sleeps")
    return sleeper


def join_jail(running, stack):
    start_sleeper(stack, "nsenter", "--mount", "--target", str(running.process("vm").pid))


def join_cgroup(running, stack):
    folders = [each["identity"] for each in running.record()["cleanup"]["resources"] if each["kind"] == "cgroup"]
    if not folders:
        pytest.skip("this host gives Mayfly no cgroup")
    Path(folders[0], "cgroup.procs").write_text(str(start_sleeper(stack).pid))


@pytest.fixture
def own_home(request):
    """The verifier can read the descriptors of its own user's processes, so the holder must be one."""
    return request.getfixturevalue("root_home" if IS_ROOT else "home")


@pytest.fixture
def shared_own_home(request):
    return request.getfixturevalue("shared_root_home" if IS_ROOT else "shared_home")


def leave_survivor(home, hold, stack):
    running = home.start_waiting(*home.sign(limits={"teardown_seconds": 1}))
    try:
        hold(running, stack)
    finally:  # even after a skip, since the home may be shared
        run = running.finish()
    return run


def test_the_verifier_saw_each_resource_alive_and_says_how_it_looked(shared_home):
    home = shared_home
    run = home.shell("true").result
    receipt = payload_of(run["receipts"]["absence"])
    resources = receipt["resources"]
    assert resources == run["cleanup"]["resources"]
    assert {resource["kind"] for resource in resources} >= KINDS
    assert {each["role"] for each in resources if each["kind"] == "process"} >= {
        "launcher", "keeper", "supervisor", "vm"}
    assert all(resource["seen_alive"] and resource["absent"] and resource["method"] for resource in resources)
    times = {change["state"]: change["at"] for change in run["states"]}
    assert receipt["seen_alive_at"] <= times["RUNNING"] < times["CLEANING"] <= receipt["checked_at"]


@pytest.mark.parametrize("hold, kind, place", [
    thorough(open_memory, "memory", "has descriptor"), thorough(map_memory, "memory", "maps it"),
    thorough(open_jail_file, "filesystem", "has descriptor"), (open_namespace, "namespace", "has descriptor"),
    (copy_channel, "socket", "/proc/net/unix"), (hold_process_at_its_exit, "process", "is alive"),
    thorough(join_jail, "jail", "(sleep) belongs to it"), thorough(join_cgroup, "cgroup", "its folder exists")])
def test_a_survivor_is_reported_until_it_is_gone(shared_own_home, hold, kind, place):
    home = shared_own_home
    if hold is join_jail and not IS_ROOT:
        pytest.skip("joining a jail needs root")
    with ExitStack() as stack:
        run = leave_survivor(home, hold, stack)
        assert run.ending() == (123, "CLEANUP_FAILED", "FAIL", False)
        receipt = payload_of(run.result["receipts"]["absence"])
        found = [where for each in receipt["resources"] if each["kind"] == kind for where in each["found_at"]]
        assert not receipt["absent"] and any(place in where for where in found), receipt
    home.succeed("quarantine", "retry", run.result["id"])
    home.assert_clean()


def test_quarantine_stops_admission_across_restarts_until_a_retry_proves_absence(own_home):
    home = own_home
    with ExitStack() as stack:
        run = leave_survivor(home, open_memory, stack).result
        assert [change["state"] for change in run["states"][-2:]] == ["CLEANUP_FAILED", "QUARANTINED"]
        home.succeed("engine", "stop")
        refused = home.shell("echo ran")
        assert (refused.status, refused.stdout) == (125, b"") and b"is in quarantine" in refused.stderr
        [entry] = home.json("quarantine", "list")
        assert entry["run_id"] == run["id"] and [each["role"] for each in entry["survivors"]] == ["scratch"]
        assert f"process {os.getpid()} " in home.succeed("quarantine", "list")
        [alert] = home.json("alerts", "list")
        assert (alert["kind"], alert["severity"], alert["run_id"]) == ("cleanup_failure", "critical", run["id"])
        assert "still quarantined" in home.command("quarantine", "retry", run["id"]).stderr
        assert home.json("alerts", "list") == [alert]
    home.succeed("quarantine", "retry", run["id"])
    assert home.shell("echo ran").lines() == ["ran"]
    assert home.json("show", run["id"]) == run


def test_a_release_is_recorded_with_its_reason_and_rewrites_nothing(shared_own_home):
    home = shared_own_home
    with ExitStack() as stack:
        run = leave_survivor(home, open_memory, stack).result
        assert home.command("quarantine", "release", run["id"], "--reason", " ").returncode == 1
        home.succeed("quarantine", "release", run["id"], "--reason", "held by my debugger")
        assert home.shell("echo ran").lines() == ["ran"]
    assert [entry["data"]["reason"] for entry in home.log("sandbox.released")] == ["held by my debugger"]
    release = home.json("evidence", "show", run["id"])["history"][-1]
    assert (release["what"], release["detail"]) == ("Released from quarantine", "held by my debugger")
    assert release["verified"] and release["by"].endswith("@" + os.uname().nodename)
    assert home.json("show", run["id"]) == run
    home.assert_clean()


def test_a_verifier_that_cannot_look_is_no_proof(shared_home):
    home = shared_home
    running = home.start_waiting(*home.sign(limits={"teardown_seconds": 1}))
    key = home.path / "keys/verifier.key"
    key.rename(home.folder / "away")
    run = running.finish()
    assert run.ending() == (123, "CLEANUP_FAILED", "ERROR", False)
    assert b"the verifier cannot look" in run.stderr
    (home.folder / "away").rename(key)
    home.succeed("quarantine", "retry", run.result["id"])
    home.assert_clean()
