"""`mayfly broker call`, against the real broker and against a stand-in that breaks one promise at a time."""

import json
import os
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from brokers import ABSENCE, INVOCATIONS, absence_query_for, canonical, sha256


def framed(body, status="200 OK", **changes):
    fields = {"Content-Type": "application/json", "Content-Length": len(body)}
    fields |= {name.replace("_", "-"): value for name, value in changes.items()}
    lines = "".join(f"{name}: {value}\r\n" for name, value in fields.items() if value is not None)
    return f"HTTP/1.1 {status}\r\n{lines}\r\n{body}"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.server.seen.append((self.path, sha256(self.connection.getpeercert(binary_form=True))))
        if (answer := self.server.answers[self.path]) is None:
            self.rfile.read()
        else:
            self.wfile.write(answer.encode())


class StandIn(ThreadingHTTPServer):
    """It has the test home's keys, so that nothing is wrong with its answers but what a test makes so."""

    def __init__(self, broker, first):
        super().__init__(("127.0.0.1", 0), Handler)
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=broker.authority)
        context.verify_mode = ssl.CERT_REQUIRED
        context.load_cert_chain(broker.home.path / "broker/server.pem")
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.broker, self.first = broker, first
        fresh = broker.ask(absence_query_for(first.receipt), path=ABSENCE, client="auditor.pem")
        self.proof = broker.verify(fresh.json()["receipt_jws"], "verifier")

    def receipt(self, typ="mayfly.broker-receipt.v1", role="receipt", **changes):
        members = self.first.receipt | {"receipt_sha256": None} | changes
        members = {name: value for name, value in members.items() if value is not None}
        members.setdefault("receipt_sha256", sha256(canonical(members)))
        return json.dumps({"receipt_jws": self.broker.sign(members, typ, role)})

    def absence(self, role="verifier", outcome="PASS", digest=None, **changes):
        token = self.broker.sign(self.proof | changes, "mayfly.absence-receipt.v1", role)
        return framed(json.dumps({"outcome": outcome, "receipt_sha256": digest or sha256(token), "receipt_jws": token}))

    def call(self, invocation, absence, log=None, ticket=None, **options):
        self.answers, self.seen = {INVOCATIONS: invocation, ABSENCE: absence}, []
        log = self.broker.home.write(f"{os.urandom(4).hex()}.jsonl", "") if log is None else log
        options = {"url": f"https://localhost:{self.server_port}", "log": log} | options
        return self.broker.call(ticket or self.first.ticket, **options), self.broker.records(log)


@pytest.fixture(scope="module")
def stand_in(broker, first):
    with StandIn(broker, first) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_call_is_checked_and_recorded(broker):
    ticket = broker.register("exit 3")
    ids = {"request_id": "request-of-the-client", "task_id": "task-of-the-client"}
    called = broker.call(ticket, "--json", log="real.jsonl", **ids)
    assert called.returncode == 0, called.stderr
    report = json.loads(called.stdout)
    receipt = broker.verify(report["receipt_jws"], "receipt")
    assert receipt["terminal_state"] == "FAILED"
    expected = {name: value for name, value in ticket.items() if name != "manifest_ref"} | ids | {
        "schema_version": "aidefend.managed-sandbox-evidence.v1", "control": "AID-I-001.003",
        "broker_origin": broker.origin, "broker_response_bytes": len(broker.ask(ticket | ids).body),
        "provider_backend": "microvm", "sandbox_id": receipt["sandbox_id"], "runtime_profile_ref": "runtime:agents:1",
        "egress_policy_ref": "egress:agents:1", "run_receipt_sha256": receipt["receipt_sha256"],
        "absence_receipt_sha256": sha256(report["absence_jws"]), "tool_exit_code": 3, "outcome": "PASS"}
    assert broker.records("real.jsonl") == [expected] == [report["record"]]

    as_windows_saves_it = "\ufeff" + json.dumps(ticket, indent=2).replace("\n", "\r\n")
    assert "FAILED, with exit code 3" in broker.call(as_windows_saves_it, log="real.jsonl", **ids).stdout
    assert len(broker.records("real.jsonl")) == 2 and len(broker.runs_of(ids)) == 1
    refused = broker.call(ticket | {"policy_version": "9"}, log="real.jsonl")
    assert refused.returncode == 1 and "409: urn:mayfly:problem:stale-policy" in refused.stderr


def test_an_honest_stand_in_passes_until_it_repeats_a_receipt(broker, stand_in):
    answers = framed(stand_in.receipt()), stand_in.absence()
    called, records = stand_in.call(*answers, log="honest.jsonl")
    assert (called.returncode, [record["outcome"] for record in records]) == (0, ["PASS"]), called.stderr
    access = {client["fingerprint"]: client["access"] for client in broker.home.json("broker", "client", "list")}
    assert [(path, access[shown]) for path, shown in stand_in.seen] == [(INVOCATIONS, "invoke"), (ABSENCE, "read-only")]
    called, later = stand_in.call(*answers, log="honest.jsonl")
    assert (called.returncode, later) == (1, records) and "already served" in called.stderr


def assert_refused(stand_in, answer, words, **options):
    called, records = stand_in.call(answer, stand_in.absence(), **options)
    assert (called.returncode, records) == (1, []) and words in called.stderr and "\x1b" not in called.stderr


@pytest.mark.parametrize("spoil, words", [
    (lambda body: framed(body, "307 Temporary Redirect", Location=INVOCATIONS), "redirect"),
    (lambda body: framed(body, "201 Created"), "answered 201"),
    (lambda body: framed(body, Content_Type="text/plain"), "application/json"),
    (lambda body: framed(body, Content_Encoding="gzip"), "content encoding"),
    (lambda body: framed(body, Content_Length=None), "no Content-Length"),
    (lambda body: framed(f"{len(body):x}\r\n{body}\r\n0\r\n\r\n", Content_Length=None, Transfer_Encoding="chunked"),
     "no Content-Length"),
    (lambda body: framed(body, Content_Length=len(body) + 1), "short of its Content-Length"),
    (lambda body: framed(body) + " ", "longer than its Content-Length"),
    (lambda body: framed(body.ljust(4097)), "limit of 4096"),
    (lambda body: framed(body[:-1] + ", " + body[1:]), "appears twice"),
    (lambda body: framed(body[:-1] + ', "more": 1}'), "more is not a known key"),
    (lambda body: framed(body[:-12] + body[-7:-2] + body[-12:-7] + '"}'), "altered"),
    (lambda body: framed('{"detail": "\\u001b[2J"}', "429 Busy", Content_Type="application/problem+json",
                         Retry_After=7), "429 (retry after 7 s)"),
    (lambda body: "", "hung up"),
])
def test_an_answer_that_is_framed_wrongly_is_refused(stand_in, spoil, words):
    assert_refused(stand_in, spoil(stand_in.receipt()), words)


def test_a_silent_broker_is_left(stand_in):
    assert_refused(stand_in, None, "took too long", timeout="1")


@pytest.mark.parametrize("changes, words", [
    ({"role": "verifier"}, "untrusted key"),
    ({"typ": "mayfly.execution-receipt.v1"}, "document"),
    ({"receipt_sha256": "a" * 64}, "receipt_sha256"),
    ({"more": 1}, "more is not a known key"),
    ({"tool_exit_code": None}, "tool_exit_code is missing"),
    ({"tool_exit_code": "0"}, "whole number"),
    ({"tool_exit_code": 1}, "says SUCCEEDED"),
    ({"terminal_state": "CANCELLED"}, "terminal_state"),
    ({"credential_lease_ids": ["lease-1", "lease-1"]}, "distinct"),
    ({"destroyed_at": "soon"}, "destroyed_at"),
    *(({name: "a" * 64}, f"its {name} is not that of the request") for name in (
        "manifest_sha256", "policy_version", "policy_sha256", "response_policy_version", "response_policy_sha256")),
    *(({name: 4000}, name) for name in ("response_max_bytes", "response_chunk_bytes")),
    *(({name: ""}, name) for name in (
        "runtime_profile_ref", "egress_policy_ref", "sandbox_id", "workspace_id", "provider_backend",
        "output_receipt_ref")),
])
def test_a_receipt_that_breaks_a_promise_is_refused(stand_in, changes, words):
    assert_refused(stand_in, framed(stand_in.receipt(**changes)), words)


@pytest.mark.parametrize("in_receipt, changes, words", [
    ({}, {"role": "receipt"}, "untrusted key"),
    ({}, {"digest": "a" * 64}, "receipt_sha256"),
    ({}, {"sandbox_id": "sb-of-another-run"}, "another sandbox"),
    ({}, {"run_id": "run-of-another"}, "another sandbox or workspace"),
    ({}, {"absent": False}, "not what the verifier signed"),
    ({}, {"resources": []}, "leaves out"),
    ({"credential_lease_ids": ["lease-1"]}, {}, "leaves out"),
    ({"destroyed_at": "2030-01-01T00:00:00.000Z"}, {"checked_at": "2030-01-01T00:00:00.000Z"}, "fresh"),
])
def test_unconfirmed_absence_is_recorded_as_an_error(stand_in, in_receipt, changes, words):
    called, [record] = stand_in.call(framed(stand_in.receipt(**in_receipt)), stand_in.absence(**changes))
    assert called.returncode == 1 and words in called.stderr
    assert (record["outcome"], record["absence_receipt_sha256"]) == ("ERROR", None)


@pytest.mark.parametrize("options, words", [
    *(({"url": url}, "HTTPS origin") for url in (
        "http://localhost:PORT", "https://user:word@localhost:PORT", "https://localhost:PORT/v1",
        "https://localhost:PORT?a=1", "https://localhost:PORT#a", "localhost:PORT")),
    ({"ca": "other.pem"}, "not trusted"),
    ({"absence_certificate": "agent.pem"}, "separate"),
    ({"key": "other.pem"}, "does not belong"),
    ({"keys": "agent.pem"}, "mayfly evidence keys"),
    ({"request_id": "short"}, "--request-id"),
    ({"ticket": {"manifest_ref": "greeter-v1"}}, "is missing"),
])
def test_nothing_is_asked_after_a_mistake(stand_in, options, words):
    if "url" in options:
        options = {"url": options["url"].replace("PORT", str(stand_in.server_port))}
    assert_refused(stand_in, framed(stand_in.receipt()), words, **options)
    assert stand_in.seen == []
