"""A request runs at most once, whatever befalls its client, the broker or the engine."""

import signal

import pytest

from brokers import ABSENCE, TENANT, absence_query_for, request_for
from harness import payload_of, wait_until


@pytest.fixture(scope="module")
def sleeper(broker):
    return broker.register("sleep 140")


def executions_of(broker, request):
    return sum(any(change["state"] == "RUNNING" for change in run["states"]) for run in broker.runs_of(request))


def begin_running(broker, request, **options):
    asking = broker.begin(request, **options)
    broker.wait_for_run(request, state="RUNNING")
    return asking


def test_requests_that_arrive_together_share_one_run(broker, ticket):
    request = request_for(ticket, request_id="r" * 256)
    answers = [each.finish() for each in [broker.begin(request) for _ in range(4)]]
    assert broker.receipt_in(answers[0])["terminal_state"] == "SUCCEEDED"
    assert answers == [answers[0]] * 4
    assert len(broker.runs_of(request)) == 1


def test_a_request_id_cannot_be_used_for_anything_else(broker, first, ticket):
    for other in (first.request | {"task_id": "another-task"}, first.request | ticket):
        assert broker.ask(other).problem() == (409, "request-id-reused")
    assert len(broker.runs_of(first.request)) == 1


def test_a_full_queue_a_replaced_policy_and_a_client_that_leaves(broker, sleeper, ticket):
    home = broker.home
    home.sign("changing", tenants=[TENANT])
    changing = broker.register("echo ran", policy="changing")
    running, waiting, third = request_for(sleeper), request_for(changing), request_for(ticket)
    leaver = begin_running(broker, running)
    waiter = broker.begin(waiting)
    broker.wait_for_run(waiting, state="QUEUED")

    turned_away = broker.ask(third)
    assert turned_away.problem() == (429, "queue-full") and int(turned_away.headers["retry-after"]) > 0
    broker.wait_for_refusal("queue-full", request_id=third["request_id"])
    home.sign("changing", tenants=[TENANT])
    leaver.curl.kill()

    assert broker.wait_for_run(running, status="CANCELLED")["cleanup"]["absent"]
    assert waiter.finish().problem() == (409, "stale-policy")
    assert broker.ask(running).problem() == (500, "no-receipt")
    assert broker.receipt_in(broker.ask(third))["terminal_state"] == "SUCCEEDED"
    assert [executions_of(broker, each) for each in (running, waiting, third)] == [1, 0, 1]
    assert home.leftovers() == []


def test_a_policy_that_is_replaced_just_after_the_screening_runs_nothing(broker):
    home = broker.home
    home.sign("racing", tenants=[TENANT])
    request = request_for(broker.register("echo ran", policy="racing"))
    engine = home.start_engine_with_fault("RECEIVED")
    asking = broker.begin(request)
    wait_until(engine.stopped, "the engine is about to read the policy")
    file = home.path / "policies/racing.jws"
    file.write_text(broker.sign(payload_of(file.read_text()) | {"version": 2}, "mayfly.policy.v1", "authoring"))
    engine.send(signal.SIGCONT)
    assert asking.finish().problem() == (409, "stale-policy")
    assert [(run["status"], run["policy"]["version"]) for run in broker.runs_of(request)] == [("REJECTED", 2)]


def test_revoking_a_certificate_ends_its_run_and_its_access(broker, sleeper):
    fingerprint = broker.issue("doomed.pem")["fingerprint"]
    request = request_for(sleeper)
    asking = begin_running(broker, request, client="doomed.pem")
    assert broker.home.json("broker", "client", "revoke", fingerprint[:12].upper())["revoked_at"]
    assert asking.finish().problem() == (500, "no-receipt")
    assert broker.wait_for_run(request, status="CANCELLED")["cleanup"]["absent"]
    assert broker.ask(request_for(sleeper), client="doomed.pem").problem() == (403, "unknown-certificate")
    broker.wait_for_refusal("unknown-certificate", fingerprint=fingerprint)
    again = broker.home.command("broker", "client", "import", "doomed.pem", "--tenant", TENANT)
    assert again.returncode == 1 and "revoked for good" in again.stderr


def test_a_broker_that_is_stopped_ends_its_runs(broker, sleeper):
    request = request_for(sleeper)
    asking = begin_running(broker, request)
    broker.stop()
    broker.start()
    assert asking.finish().problem() == (500, "no-receipt")
    assert broker.ask(request).problem() == (500, "no-receipt")
    [run] = broker.runs_of(request)
    assert (run["status"], run["cleanup"]["absent"]) == ("CANCELLED", True)


def test_an_engine_that_is_killed_runs_nothing_again(broker, first, sleeper):
    request = request_for(sleeper)
    asking = begin_running(broker, request)
    broker.home.engine().send(signal.SIGKILL)
    assert asking.finish().problem() == (500, "no-receipt")
    assert broker.ask(request).problem() == (500, "no-receipt")
    assert broker.ask(first.request) == first.answer
    assert [len(broker.runs_of(each)) for each in (request, first.request)] == [1, 1]


def test_a_spare_is_looked_for_too_and_its_receipt_outlives_its_policy(broker):
    home = broker.home
    home.configure(tenant_concurrency=1, tenant_queue=1, spares=1)
    home.sign("passing", tenants=[TENANT])
    passing = broker.register("true", policy="passing")
    broker.receipt_in(broker.ask(request_for(passing)))
    home.wait_for_spares(1)
    request = request_for(passing)
    answer = broker.ask(request)
    assert [run["start"] for run in broker.runs_of(request)] == ["spare"]
    home.sign("passing", tenants=[TENANT])
    query = absence_query_for(broker.receipt_in(answer))
    assert broker.ask(query, path=ABSENCE, client="auditor.pem").json()["outcome"] == "PASS"
    assert broker.ask(request) == answer
    home.configure(tenant_concurrency=1, tenant_queue=1)
