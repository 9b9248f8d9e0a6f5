"""What the broker turns away, and how it records that. No VM is started."""

import json
import time

import pytest

from brokers import INVOCATIONS, OTHER_TENANT, TENANT, Answer, Broker, request_for
from harness import wait_until


def read_to_end(connection):
    with connection, connection.makefile("rb") as stream:
        return stream.read()


def test_a_missing_or_foreign_certificate_gets_no_answer(broker, ticket):
    made = broker.home.spawn("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", f"/CN={TENANT}",
                             "-keyout", "foreign.pem", "-out", "foreign.pem")
    assert made.wait() == 0
    for client, reason in ((None, "did not return a certificate"), ("foreign.pem", "not trusted: self-signed")):
        request = request_for(ticket)
        curl = broker.begin(request, client=client).curl
        assert curl.communicate()[0] == b"" and curl.returncode != 0
        wait_until(lambda: any(reason in each["reason"] for each in broker.refusals("tls")), "it is in the log")
        assert broker.runs_of(request) == []


def test_another_tenants_manifest_looks_like_none_and_raises_an_alert(broker):
    theirs = broker.register("echo theirs", tenant=OTHER_TENANT)
    request = request_for(theirs, tenant_id=TENANT)
    hidden = broker.ask(request)
    assert hidden.problem() == (404, "not-found")
    broker.wait_for_refusal("not-found", request_id=request["request_id"], tenant=TENANT, cross_tenant=True)
    assert [(alert["kind"], alert["tenant"]) for alert in broker.home.json("alerts", "list")
            if theirs["manifest_ref"] in alert["summary"]] == [("cross_tenant_attempt", TENANT)]
    assert broker.ask(request_for(theirs)).problem() == (403, "wrong-tenant")
    broker.home.succeed("broker", "manifest", "remove", theirs["manifest_ref"])
    assert broker.ask(request) == hidden


@pytest.mark.parametrize("changes, named", [
    ({"command": "id"}, "command"),
    ({"schema_version": "aidefend.managed-sandbox-request.v2"}, "schema_version"),
    ({"request_id": "1234567"}, "request_id"),
    ({"request_id": "r" * 257}, "request_id"),
    ({"task_id": "task-with-a-line\n"}, "task_id"),
    ({"manifest_ref": "../../keys/receipt.key"}, "manifest_ref"),
    ({"manifest_sha256": "0" * 64}, "manifest_sha256"),
    ({"policy_sha256": "A" * 64}, "policy_sha256"),
    ({"response_policy_sha256": "sha256:" + "a" * 64}, "response_policy_sha256"),
    ({"policy_version": 1}, "policy_version"),
    ({"response_policy_version": ""}, "response_policy_version"),
    ({"response_max_bytes": 65536.0}, "response_max_bytes"),
    ({"response_chunk_bytes": True}, "response_chunk_bytes"),
    ({"response_chunk_bytes": 0}, "response_chunk_bytes"),
    ({"response_chunk_bytes": 65537}, "response_chunk_bytes"),
])
def test_a_bad_member_is_named(broker, ticket, changes, named):
    answer = broker.ask(request_for(ticket, **changes))
    assert answer.problem() == (400, "malformed") and named in answer.json()["detail"]
    broker.wait_for_refusal("malformed", reason=answer.json()["detail"], tenant=TENANT)


def test_a_body_that_is_not_one_exact_object_is_refused(broker, ticket):
    whole = json.dumps(request_for(ticket))
    for body, words in ((whole[:-1] + f', "tenant_id": "{TENANT}"}}', "appears twice"),
                        (ticket, "request_id is missing"), (whole + whole, "not valid JSON"),
                        (b"\xff\x1b[2J", "not valid JSON"), ("[]", "an object")):
        answer = broker.ask(body)
        assert answer.problem() == (400, "malformed") and words in answer.json()["detail"]


@pytest.mark.parametrize("changes, problem", [
    ({"policy_sha256": "a" * 64}, "stale-policy"),
    ({"policy_version": "2"}, "stale-policy"),
    ({"response_policy_sha256": "a" * 64}, "stale-policy"),
    ({"response_max_bytes": 65537}, "stale-policy"),
    ({"manifest_sha256": "a" * 64}, "stale-manifest"),
])
def test_a_request_that_is_not_current_costs_no_run(broker, ticket, changes, problem):
    request = request_for(ticket, **changes)
    assert broker.ask(request).problem() == (409, problem)
    broker.wait_for_refusal(problem, request_id=request["request_id"])
    assert broker.runs_of(request) == []


def test_a_replaced_policy_needs_a_new_ticket_and_a_revoked_one_has_none(broker):
    home = broker.home
    home.sign("ageing", tenants=[TENANT])
    old = broker.register("true", policy="ageing")
    home.sign("ageing", tenants=[TENANT])
    assert broker.ask(request_for(old)).problem() == (409, "stale-policy")
    new = home.json("broker", "manifest", "show", old["manifest_ref"])
    assert {name for name in new if new[name] != old[name]} == {"policy_version", "policy_sha256"}
    home.succeed("policy", "revoke", "ageing", "--reason", "withdrawn")
    assert broker.ask(request_for(new)).problem() == (409, "stale-policy")
    assert "UNUSABLE" in home.succeed("broker", "manifest", "list")


def test_altered_files_do_not_run(broker):
    altered = broker.register("echo good")
    (broker.home.path / "broker/manifests" / altered["manifest_ref"] / "content").write_text("echo evil")
    request = request_for(altered)
    answer = broker.ask(request)
    assert answer.problem() == (503, "unavailable") and "altered" not in answer.json()["detail"]
    assert "altered" in broker.wait_for_refusal("unavailable", request_id=request["request_id"])["reason"]
    assert broker.runs_of(request) == []


def test_a_paused_engine_starts_nothing_and_its_reason_stays_private(broker, ticket):
    broker.home.succeed("engine", "pause", "--reason", "a private matter")
    answer = broker.ask(request_for(ticket))
    broker.home.succeed("engine", "resume")
    assert answer.problem() == (503, "unavailable") and b"private" not in answer.body


def test_the_wrong_path_method_type_or_certificate_is_refused(broker, ticket):
    request = request_for(ticket)
    assert broker.ask(request, path=INVOCATIONS + "?keep=1").problem() == (404, "not-found")
    wrong_method = broker.ask(None)
    assert (wrong_method.problem(), wrong_method.headers["allow"]) == ((405, "wrong-method"), "POST")
    assert broker.ask(request, media_type="text/plain").problem() == (415, "wrong-media-type")
    assert broker.ask(request, "--header", "Content-Encoding: gzip").problem() == (415, "wrong-media-type")
    assert broker.ask(request, client="auditor.pem").problem() == (403, "wrong-credential")
    assert broker.runs_of(request) == []


@pytest.mark.parametrize("header", ["Accept: */*", "Transfer-Encoding: chunked", "Expect: 100-continue"])
def test_a_body_is_cut_off_at_its_limit(broker, ticket, header):
    stale = json.dumps(request_for(ticket, policy_version="0"))
    assert broker.ask(stale.ljust(16384), "--header", header).problem() == (409, "stale-policy")
    assert broker.ask(stale.ljust(16385), "--header", header).problem() == (413, "too-large")
    broker.wait_for_refusal("too-large")


def test_slow_clients_are_cut_off_and_hold_up_nobody(broker):
    began = time.monotonic()
    silent, in_head, in_body = broker.dial(), broker.connect(), broker.connect()
    start = f"POST {INVOCATIONS} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n".encode()
    in_head.sendall(start)
    in_body.sendall(start + b"Content-Length: 100\r\n\r\n{")
    assert broker.ask(None).status == 405 and broker.refusals("too-slow") == []
    assert [Answer.parse(read_to_end(each), INVOCATIONS).problem() for each in (in_head, in_body)] == [
        (408, "too-slow")] * 2
    assert read_to_end(silent) == b"" and 5 <= time.monotonic() - began < 30
    broker.wait_for_refusal("too-slow")
    broker.wait_for_refusal("tls", reason="the client took too long")


def test_a_stranger_cannot_grow_the_log_at_will(broker):
    second = Broker(broker.home)
    second.start()
    before = len(broker.refusals("tls"))
    for _ in range(100):
        second.dial().close()
    # Connections are accepted in order, so by this answer all of those have been.
    assert second.ask(None).status == 405
    second.stop()
    assert sorted(each["count"] for each in broker.refusals("tls")[before:]) == [1] * 60 + [40]
