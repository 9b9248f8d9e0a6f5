"""A guest whose init has been taken over. See RogueGuest.cpp."""

import json
import shutil

import pytest

from harness import Home, Installation
from tiers import sampled

NONSENSE = ["huge-frame", "truncated-frame", "unknown-message", "out-of-order", "forged-exit-code",
            "forged-input-credit", "more-data-than-offered", "unopened-connection", "endless-attempts"]


@pytest.fixture(scope="module")
def home():
    installation = Installation()
    shutil.copyfile(installation.root / "test-lib/rogue-guest.cpio",
                    installation.root / "libexec/mayfly/guest.cpio")
    home = Home(installation)
    yield home
    home.close()
    installation.remove()


@pytest.fixture(scope="module")
def bystander(home):
    return home.start_waiting(*home.sign("patient", limits={"wall_seconds": 900}))


def misbehave(home, way, *words, **limits):
    return home.shell("", *home.sign(way, limits={"grace_seconds": 0} | limits), *words, "--", way)


@pytest.mark.parametrize("way", sampled(NONSENSE, "huge-frame", "forged-exit-code", "unopened-connection"))
def test_nonsense_ends_the_run_and_raises_a_critical_alert(home, bystander, way):
    run = misbehave(home, way, wall_seconds=3)
    assert run.ending()[2:] == ("FAIL", True) and run.status in (124, 125)
    [alert] = [each for each in home.json("alerts", "list")
               if each["run_id"] == run.result["id"] and each["kind"] == "escape_sign"]
    assert alert["severity"] == "critical" and "mayfly engine pause" in alert["action"]
    assert b"mayfly engine pause" in run.stderr
    assert bystander.record()["state"] == "RUNNING"


def test_the_run_beside_them_was_unharmed(home, bystander):
    assert bystander.finish().lines() == []
    home.assert_clean()


@pytest.mark.parametrize("way, limit, value", [("silence", "wall_seconds", 1), ("spin", "cpu_seconds", 1),
                                               ("flood", "output_bytes", 100000)])
def test_the_host_enforces_limits_without_the_guest(home, way, limit, value):
    run = misbehave(home, way, **{limit: value})
    assert (run.result["limit"], run.result["cleanup"]["absent"]) == (limit, True)
    assert len(run.stdout) == (value if way == "flood" else 0)
    assert run.states()[-5:-3] == ["CAPTURING_OUTPUT", "TERMINATING"]


def test_the_host_caps_the_disk_without_the_guest(home):
    run = misbehave(home, "overfill-scratch", disk_mib=8, inodes=16)
    assert 8 << 20 <= int(run.stdout) <= 20 << 20


def test_the_host_decides_on_a_connection_without_the_guest(home):
    run = misbehave(home, "unlisted-connection")
    assert run.result["network"] == [{"host": "unlisted.test", "port": 80, "decision": "denied"}]


def test_hostile_artifact_paths_are_refused(home):
    run = misbehave(home, "hostile-paths", "--output", "out/inner")
    assert [each["path"] for each in run.result["rejected_artifacts"]] == [
        "../up", "/tmp/absolute", "good/below", "negative"]
    assert [path.name for path in home.work.glob("out/**/*")] == ["inner", "good"]


def test_a_forged_trace_is_tamed_and_a_lost_guest_leaves_it_partial(home):
    run = misbehave(home, "forged-trace", wall_seconds=1)
    trace = json.loads(home.succeed("evidence", "cat", run.result["trace_sha256"]))
    [event] = trace["events"]
    assert (event["subject"], event["start_up"], event["at_ms"]) == ("/etc/shadow\\x1b[2J", False, 0)
    assert (trace["coverage"], trace["lost_events"]) == ("partial", 0)
