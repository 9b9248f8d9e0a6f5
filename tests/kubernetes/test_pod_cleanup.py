"""A Pod is gone only when the verifier has seen so, and no Pod but the run's own is deleted."""

import signal
import socket
import time

from cluster import copy_of
from harness import PATIENCE, wait_until

BRIEF_TEARDOWN = {"teardown_seconds": 2}


def quarantined(home):
    return [entry["run_id"] for entry in home.json("quarantine", "list")]


def assert_retry_fails(home, run_id):
    done = home.command("quarantine", "retry", run_id)
    assert done.returncode != 0 and "still quarantined" in done.stderr
    assert quarantined(home) == [run_id]


def retry_once_gone(home, run_id):
    wait_until(lambda: home.cluster.pod_names() == [], "the Pod is gone")
    done = home.command("quarantine", "retry", run_id)
    # Reconciliation may have come first, and then there is nothing to retry.
    assert quarantined(home) == [], done.stderr
    home.assert_clean()


def test_a_pod_held_by_a_finalizer_is_quarantined_until_a_retry_sees_it_gone(home, cluster):
    running = home.start_waiting(*home.sign_for_pods(BRIEF_TEARDOWN))
    run_id = running.record()["id"]
    cluster.set_finalizers(run_id, "mayfly.test/hold")
    assert running.finish().ending() == (123, "CLEANUP_FAILED", "FAIL", False)
    assert "deletionTimestamp" in cluster.find("pod", run_id)["metadata"]

    policy = home.sign_for_pods()
    refused = home.shell("echo ran", *policy)
    assert (refused.status, refused.stdout) == (125, b"") and b"is in quarantine" in refused.stderr
    assert_retry_fails(home, run_id)

    cluster.set_finalizers(run_id)
    retry_once_gone(home, run_id)
    assert home.shell("echo ran", *policy).lines() == ["ran"]


def test_another_pod_of_the_same_name_and_labels_is_never_deleted(home, cluster):
    running = home.start_waiting(*home.sign_for_pods(BRIEF_TEARDOWN))
    run_id, engine = running.record()["id"], home.engine()
    description = copy_of(cluster.find("pod", run_id), run_id)
    description["spec"]["schedulingGates"] = [{"name": "mayfly.test/never"}]
    # Or it could see the moment at which there is no Pod, which is proof.
    engine.send(signal.SIGSTOP)
    try:
        cluster.kubectl("delete", "pod", run_id, "--force", "--grace-period=0")
        replacement = cluster.create(description)["metadata"]
    finally:
        engine.send(signal.SIGCONT)

    run = running.finish()
    assert (run.status, run.result["status"], run.result["cleanup"]["absent"]) == (123, "CLEANUP_FAILED", False)
    home.succeed("engine", "stop")  # The next one reconciles as it starts.
    assert_retry_fails(home, run_id)
    survivor = cluster.find("pod", run_id)["metadata"]
    assert survivor["uid"] == replacement["uid"] and "deletionTimestamp" not in survivor

    cluster.kubectl("delete", "pod", run_id)
    retry_once_gone(home, run_id)


def test_a_pod_whose_creation_was_never_answered_is_found_and_deleted(home, cluster, proxy):
    statuses = []
    proxy.on_create = lambda create: statuses.append(create.deliver_unanswered())
    run = home.shell("echo ran", *home.sign_for_pods())
    assert (run.ending(), run.stdout) == ((125, "PROVISION_FAILED", "ERROR", True), b"")
    assert (statuses, cluster.pod_names()) == ([201], [])
    home.assert_clean()


def test_a_creation_that_may_yet_arrive_is_no_absence_and_is_reconciled_when_it_does(home, cluster, proxy):
    proxy.on_create = lambda create: None
    run = home.shell("echo ran", *home.sign_for_pods(BRIEF_TEARDOWN))
    assert (run.ending(), run.stdout) == ((123, "CLEANUP_FAILED", "ERROR", False), b"")
    assert cluster.pod_names() == []
    assert_retry_fails(home, run.result["id"])

    assert proxy.creates[0].deliver_unanswered() == 201
    wait_until(lambda: quarantined(home) == [], "reconciliation clears the quarantine", pause=0.2)
    assert (len(proxy.creates), cluster.pod_names()) == (1, [])
    home.assert_clean()


def test_a_run_cancelled_during_a_slow_pull_waits_for_the_kubelet(home):
    with socket.create_server(("127.0.0.1", 0)) as registry:
        registry.settimeout(PATIENCE)
        image = f"127.0.0.1:{registry.getsockname()[1]}/mayfly@sha256:{'0' * 64}"
        running = home.start(home.script("echo ran"), *home.sign_for_pods(BRIEF_TEARDOWN, image=image))
        with registry.accept()[0]:
            running.client.send_signal(signal.SIGINT)
            running.wait_for_state("VERIFYING_CLEANUP")
            time.sleep(2 * BRIEF_TEARDOWN["teardown_seconds"])
    result = running.finish().result
    assert (result["status"], result["cleanup"]["absent"]) == ("CANCELLED", True)


def test_the_next_engine_deletes_the_pod_of_one_that_was_killed(home, cluster, proxy):
    running = home.start_waiting(*home.sign_for_pods())
    run_id, engine = running.record()["id"], home.engine()
    assert cluster.pod_names() == [run_id]
    engine.send(signal.SIGKILL)
    wait_until(engine.ended, "the engine is dead")

    run = running.finish()
    record = wait_until(lambda: (latest := running.record())["status"] and latest, "it has a final record")
    assert (run.status, record["status"], record["cleanup"]["absent"]) == (125, "INTERRUPTED", True)
    states = [entry["data"]["state"] for entry in home.log("run.state", run_id)]
    assert (states.count("RUNNING"), len(proxy.creates), run.stdout) == (1, 1, b"")
    assert cluster.pod_names() == []
    home.assert_clean()
