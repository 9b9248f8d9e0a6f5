"""Each limit that a Pod enforces in its own way."""

import pytest

from tiers import thorough

ALLOCATE = "dd if=/dev/zero of=/dev/null count=1 status=none bs={}M"


def test_the_deadline_ends_a_tool_that_ignores_sigterm(home):
    run = home.shell("trap '' TERM; echo begun; sleep 1000",
                     *home.sign_for_pods({"wall_seconds": 2, "grace_seconds": 1}))
    assert run.ending() == (124, "TIMED_OUT", "PASS", True)
    assert (run.stdout, run.result["limit"]) == (b"begun\n", "wall_seconds")


@pytest.mark.parametrize("limit, value, runtime_class, script", [
    ("memory_mib", 128, "runc", f"({ALLOCATE.format(900)}); sleep 1000"),
    thorough("memory_mib", 128, "gvisor", f"({ALLOCATE.format(900)}); sleep 1000"),
    ("cpu_seconds", 1, "runc", "while :; do :; done"),
    thorough("cpu_seconds", 1, "gvisor", "while :; do :; done")])
def test_memory_or_cpu_past_the_limit_ends_the_run(home, limit, value, runtime_class, script):
    policy = home.sign_for_pods({limit: value, "disk_mib": 16, "grace_seconds": 0}, runtime_class=runtime_class)
    run = home.shell(script, *policy)
    assert (run.ending(), run.result["limit"]) == ((137, "LIMIT_EXCEEDED", "PASS", True), limit)


@pytest.mark.parametrize("runtime_class", ["runc", thorough("gvisor")])
@pytest.mark.parametrize("limit, value, script", [
    ("processes", 8, "for _ in {1..20}; do sleep 1000 & done; wait"),
    ("inodes", 100, "touch {1..200}; sleep 1000")])
def test_a_sampled_limit_gets_the_tool_killed(home, limit, value, script, runtime_class):
    run = home.shell(script, *home.sign_for_pods({limit: value}, runtime_class=runtime_class))
    assert (run.status, run.result["limits_reached"], run.result["cleanup"]["absent"]) == (137, [limit], True)


@pytest.mark.parametrize("runtime_class", ["runc", "gvisor"])
def test_a_tool_cannot_pass_a_limit_while_its_runner_is_stopped(home, runtime_class):
    run = home.shell("kill -STOP 1; touch {1..200}; sleep 1; rm {1..200}; kill -CONT 1; sleep 1000",
                     *home.sign_for_pods({"inodes": 100}, runtime_class=runtime_class))
    if runtime_class == "runc":  # Linux does not stop a PID 1 for its own children.
        assert (run.status, run.result["limits_reached"]) == (137, ["inodes"])
    else:
        assert run.ending() == (125, "INTERRUPTED", "ERROR", True) and b"interfered with its runner" in run.stderr


def test_a_write_past_the_disk_limit_fails_and_the_tool_runs_on(home):
    run = home.shell("head -c 6M /dev/zero >/tmp/a && echo fits; head -c 6M /dev/zero >~/b || echo full",
                     *home.sign_for_pods({"disk_mib": 8}))
    assert run.lines() == ["fits", "full"] and b"No space left on device" in run.stderr


@pytest.mark.thorough
def test_a_tool_within_its_limits_is_left_alone(home):
    policy = home.sign_for_pods({"memory_mib": 128, "cpu_seconds": 2, "processes": 8, "inodes": 100})
    run = home.shell(f"set -e; {ALLOCATE.format(100)}; touch {{1..80}}; for _ in 1 2 3 4; do sleep 3 & done; wait",
                     *policy)
    assert (run.lines(), run.result["limits_reached"]) == ([], [])
