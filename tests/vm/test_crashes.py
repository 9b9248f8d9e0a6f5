"""The engine, the supervisor and QEMU, each killed and each frozen, in every state where it exists.

The usual rows have each state once, and each victim."""

import signal
import time
from itertools import product

import pytest

from harness import Process, all_pids, read_proc, wait_until
from tiers import sampled

BEFORE_THE_VM = ["RECEIVED", "VALIDATED", "AUTHORIZED", "QUEUED", "PROVISIONING"]
WITH_THE_VM = ["INITIALIZING", "RUNNING", "TIMED_OUT", "LIMIT_EXCEEDED", "CANCELLED", "CAPTURING_OUTPUT",
               "VALIDATING_OUTPUT"]
AFTER_THE_VM = ["TERMINATING", "CLEANING", "VERIFYING_CLEANUP", "SUCCEEDED"]
STATES = BEFORE_THE_VM + WITH_THE_VM + AFTER_THE_VM
FAULTS = {"killed": signal.SIGKILL, "frozen": signal.SIGSTOP}


def parent_of(pid):
    fields = read_proc(pid, "stat").rpartition(") ")[2].split()
    return int(fields[1]) if fields else 0


def find(engine, role, candidates=None):
    """A process of the VM's jail, by its place below our engine."""
    depth, word = {"launcher": (1, "/mayfly/mayfly-supervisor"), "keeper": (2, "/mayfly/mayfly-supervisor"),
                   "supervisor": (3, "/mayfly/mayfly-supervisor"), "vm": (3, "guest=sb-")}[role]
    for pid in candidates or all_pids():
        ancestor = pid
        for _ in range(depth):
            ancestor = parent_of(ancestor)
        if ancestor == engine.pid and word in read_proc(pid, "cmdline"):
            try:
                return Process(pid)
            except ProcessLookupError:
                continue
    return None


def bring_to(home, state):
    """Gives an engine that has frozen itself on entering the state, and the run."""
    limits = {"grace_seconds": 0, "output_bytes": 100} | ({"wall_seconds": 1} if state == "TIMED_OUT" else {})
    policy = home.sign(limits=limits)
    engine = home.start_engine_with_fault(state)
    ending = {"TIMED_OUT": "sleep 99", "CANCELLED": "sleep 99", "LIMIT_EXCEEDED": "printf %200s; sleep 99"}
    running = home.start(home.script("echo once; " + ending.get(state, "")), *policy)
    if state == "CANCELLED":
        running.read_line()
        running.client.send_signal(signal.SIGINT)
    wait_until(engine.stopped, f"the engine is at {state}")
    return engine, running


def check_aftermath(home, running):
    run = running.finish()
    record = wait_until(lambda: (latest := running.record())["status"] and latest, "it has a final record")
    assert record["cleanup"]["absent"], record["reason"]
    assert len(home.log("run.finished", record["id"])) == 1
    states = [entry["data"]["state"] for entry in home.log("run.state", record["id"])]
    assert states.count("RUNNING") <= 1 and run.stdout.count(b"once") <= states.count("RUNNING")
    assert (run.status == 0) == (record["status"] == "SUCCEEDED")
    assert run.result in (None, record)
    home.assert_clean()
    return record


def wait_for_jail_to_end_by_itself(home):
    def processes():
        return [text for text in home.leftovers() if "\0" in text]
    wait_until(lambda: not processes(), "the jail has ended without the engine", pause=0.2)


@pytest.mark.parametrize("state", sampled(STATES, *BEFORE_THE_VM, "LIMIT_EXCEEDED", "TERMINATING", "VERIFYING_CLEANUP",
                                          "SUCCEEDED"))
def test_the_engine_is_killed(home, state):
    engine, running = bring_to(home, state)
    engine.send(signal.SIGKILL)
    kept = state in ("TIMED_OUT", "LIMIT_EXCEEDED", "CANCELLED", "SUCCEEDED")
    assert check_aftermath(home, running)["status"] == (state if kept else "INTERRUPTED")


@pytest.mark.parametrize("state", sampled(STATES, "RUNNING", "CLEANING"))
def test_the_engine_is_frozen(home, state):
    engine, running = bring_to(home, state)
    assert (find(engine, "vm") is not None) == (state in WITH_THE_VM)
    wait_for_jail_to_end_by_itself(home)
    engine.send(signal.SIGCONT)
    succeeded = check_aftermath(home, running)["status"] == "SUCCEEDED"
    assert succeeded == (state not in WITH_THE_VM or state == "VALIDATING_OUTPUT")


@pytest.mark.parametrize("role, fault, state", sampled(
    product(["supervisor", "vm"], FAULTS, WITH_THE_VM),
    ("supervisor", "killed", "INITIALIZING"), ("supervisor", "frozen", "TIMED_OUT"), ("vm", "frozen", "CANCELLED"),
    ("vm", "killed", "CAPTURING_OUTPUT"), ("vm", "killed", "VALIDATING_OUTPUT")))
def test_the_jail_fails(home, role, fault, state):
    engine, running = bring_to(home, state)
    find(engine, role).send(FAULTS[fault])
    engine.send(signal.SIGCONT)
    record = check_aftermath(home, running)
    assert (record["outcome"] == "PASS") == (state == "VALIDATING_OUTPUT")
    assert ("supervisor_lost" in home.alert_kinds()) == (state not in ("INITIALIZING", "VALIDATING_OUTPUT"))


@pytest.mark.thorough  # as ST-12
def test_a_frozen_keeper_loses_its_lease(home):
    running = home.start_waiting()
    running.process("keeper").send(signal.SIGSTOP)
    running.client.wait()
    record = check_aftermath(home, running)
    assert record["status"] == "INTERRUPTED" and "lease lapsed" in record["reason"]


def test_a_frozen_jail_that_outlives_its_engine_is_killed_by_the_next(home):
    running = home.start_waiting()
    vm = running.process("vm")
    running.process("keeper").send(signal.SIGSTOP)
    running.client.send_signal(signal.SIGSTOP)
    engine = home.engine()
    engine.send(signal.SIGKILL)
    wait_until(engine.ended, "the engine is dead")
    assert not vm.ended()
    assert home.shell("echo next").lines() == ["next"] and vm.ended()
    running.client.send_signal(signal.SIGCONT)
    record = check_aftermath(home, running)
    assert record["states"][-1]["at"] <= home.json("runs")[0]["states"][0]["at"]


def at_birth(home, role):
    """Starts a run, and returns as soon as the role's process exists."""
    engine = home.engine()
    known = set(all_pids())
    running = home.start(home.script("echo once"))
    process = wait_until(lambda: find(engine, role, set(all_pids()) - known), f"there is a {role}", pause=0)
    return engine, process, running


@pytest.mark.parametrize("role, fault", sampled(product(["launcher", "keeper", "supervisor", "vm"], FAULTS),
                                                ("launcher", "killed"), ("vm", "killed")))
def test_the_jail_fails_in_its_first_moments_and_the_run_boots_cold_or_goes_on(home, role, fault):
    _, process, running = at_birth(home, role)
    process.send(FAULTS[fault])
    record = check_aftermath(home, running)
    assert record["status"] in ("SUCCEEDED", "PROVISION_FAILED")
    if role == "vm":
        assert (record["status"], record["start"]) == ("SUCCEEDED", "cold")


@pytest.mark.parametrize("fault, delay_ms", sampled(
    [*product(["killed"], [0, 1, 3, 10, 300]), *product(["frozen"], [0, 300])], ("killed", 3)))
def test_the_engine_fails_in_the_jails_first_moments(home, fault, delay_ms):
    engine, _, running = at_birth(home, "launcher")
    running.client.send_signal(signal.SIGSTOP)  # or it would start the next engine at once
    time.sleep(delay_ms / 1000)
    engine.send(FAULTS[fault])
    wait_for_jail_to_end_by_itself(home)
    engine.send(signal.SIGCONT)
    running.client.send_signal(signal.SIGCONT)
    check_aftermath(home, running)
