"""Tenants, the queue, idempotency keys, the emergency stop and alerts."""

import signal

import pytest


@pytest.fixture
def calm_home(shared_home):
    """With no alert waiting."""
    for alert in shared_home.json("alerts", "list"):
        shared_home.succeed("alerts", "ack", str(alert["id"]))
    return shared_home


def test_a_tenant_runs_two_at_once_and_its_queue_is_bounded(home):
    home.configure(tenant_queue=1)
    policy = home.sign(tenants=["local", "other"])
    first, second = home.start_waiting(*policy), home.start_waiting(*policy)
    third = home.start(home.script("echo third"), *policy)
    third.wait_for_state("QUEUED")

    refused = home.shell("echo fourth", *policy, "--idempotency-key", "k")
    assert refused.ending() == (125, "REJECTED", "ERROR", True)
    assert b"the queue of the tenant local is full" in refused.stderr
    assert home.shell("echo other", *policy, "--tenant", "other").lines() == ["other"]
    status = home.json("engine", "status")
    assert (status["running"], status["queued"], status["spares_ready"]) == (2, 1, 0)

    assert first.finish().status == 0
    assert third.finish().lines() == ["third"]
    assert second.finish().status == 0
    assert home.alert_kinds() == ["queue_full"]
    assert home.shell("echo a refusal spends no key", *policy, "--idempotency-key", "k").status == 0


def test_the_global_limit_holds_and_a_queued_run_is_checked_again(home):
    home.configure(memory_mib=1500)
    assert b"this host gives all runs together" in home.shell("true", "--policy", "analysis").stderr
    policy = home.sign()
    first = home.start_waiting(*policy)
    cancelled, outdated = (home.start(home.script("echo ran"), *policy) for _ in range(2))
    for waiting in (cancelled, outdated):
        waiting.wait_for_state("QUEUED")
    cancelled.client.send_signal(signal.SIGINT)
    assert cancelled.finish().ending() == (130, "CANCELLED", "ERROR", True)
    home.sign(version=2)
    first.finish()
    run = outdated.finish()
    assert (run.status, run.stdout) == (125, b"") and b"was replaced while the run waited" in run.stderr


def test_a_repeated_request_gets_the_first_result_even_after_a_restart(home):
    request = [home.script("echo $SRANDOM | tee /workspace/output/n; sleep 1; exit 3"), "--idempotency-key", "k"]
    first, concurrent = (running.finish() for running in [home.start(*request), home.start(*request)])
    home.succeed("engine", "stop")
    later = home.run(*request, "--output", "out")
    assert (first.status, first.stdout, first.result) == (3, concurrent.stdout, concurrent.result)
    assert (later.status, later.stdout, later.result) == (3, first.stdout, first.result)
    assert (home.work / "out/n").read_bytes() == first.stdout
    assert len(home.log("run.finished")) == 1

    different = home.run(*request, "--", "another argument")
    assert different.ending() == (125, "REJECTED", "FAIL", True) and b"another request" in different.stderr
    assert home.run(*request).result == first.result
    other_tenant = home.run(*request, "--tenant", "other")
    assert b"does not list the tenant" in other_tenant.stderr


def test_the_emergency_stop_ends_everything_and_holds_across_a_restart(home):
    home.configure(tenant_concurrency=1)
    live = home.start_waiting()
    queued = home.start(home.script("echo ran"))
    queued.wait_for_state("QUEUED")
    assert home.succeed("engine", "halt", "--reason", "drill").count("Ended run-") == 2
    assert home.leftovers() == []
    assert [running.finish().status for running in (live, queued)] == [130, 130]

    home.succeed("engine", "stop")
    assert b"admission is paused: drill" in home.shell("true").stderr
    home.succeed("engine", "resume")
    assert home.shell("true").status == 0
    assert [entry["kind"] for entry in home.log() if entry["kind"].startswith("admission.")] == [
        "admission.halted", "admission.resumed"]


def test_a_tenant_cannot_see_or_cancel_anothers_run(calm_home):
    home = calm_home
    running = home.start_waiting()
    run_id = running.record()["id"]
    assert home.json("runs", "--tenant", "other") == []
    for command in ("show", "cancel"):
        done = home.command(command, run_id, "--tenant", "other")
        assert done.returncode == 1 and "there is no run" in done.stderr
    assert home.json("show", run_id, "--tenant", "local")["status"] is None
    assert running.finish().status == 0
    assert home.alert_kinds() == ["cross_tenant_attempt"] * 2


def test_the_third_limit_breach_raises_an_alert(calm_home):
    home = calm_home
    policy = home.sign(limits={"output_bytes": 1})
    for expected in ([], [], ["repeated_limit_breaches"]):
        assert home.shell("echo too much", *policy).status == 137
        assert home.alert_kinds() == expected


def test_alerts_are_stored_until_acknowledged(calm_home):
    home = calm_home
    assert home.shell("curl metadata.test").status == 7
    home.succeed("engine", "stop")
    [alert] = home.json("alerts", "list")
    assert (alert["kind"], alert["acknowledged_at"]) == ("network_denied", None)
    home.succeed("alerts", "ack", str(alert["id"]))
    assert home.json("alerts", "list") == []
    assert home.json("alerts", "list", "--all")[0]["acknowledged_at"]
    assert home.command("alerts", "ack", "99").returncode == 1


@pytest.mark.thorough
def test_the_third_start_failure_raises_an_alert(home):
    home.start_engine_with_fault("corrupt-payload")
    for expected in (False, False, True):
        assert home.shell("true").result["status"] == "PROVISION_FAILED"
        assert ("repeated_start_failures" in home.alert_kinds()) == expected


@pytest.mark.thorough
def test_a_repeat_cannot_cancel_the_first_run(home):
    request = [home.script("echo started; sleep 1000"), "--idempotency-key", "k", *home.sign()]
    first = home.start(*request)
    first.read_line()
    repeat = home.start(*request)
    assert repeat.read_line() == b"started\n"
    repeat.client.send_signal(signal.SIGINT)
    assert repeat.finish().status == 130
    assert home.json("cancel", first.record()["id"])["reason"] == "by `mayfly cancel`"


@pytest.mark.thorough
def test_a_run_that_never_started_does_not_spend_its_key(home):
    home.configure(tenant_concurrency=1)
    ahead = home.start_waiting()
    request = [home.script("echo ran"), "--idempotency-key", "k"]
    queued = home.start(*request)
    queued.wait_for_state("QUEUED")
    home.succeed("engine", "pause")
    assert ahead.finish().status == 0
    assert b"admission is paused" in queued.finish().stderr
    home.succeed("engine", "resume")
    assert home.run(*request).lines() == ["ran"]


def test_payloads_have_a_memory_budget(home):
    home.configure(memory_mib=1000)
    home.write("large", bytes(130 << 20))
    live = home.start_waiting()
    assert b"more than their budget of 125 MiB" in home.shell("true", "--input", "large").stderr
    assert live.finish().status == 0
