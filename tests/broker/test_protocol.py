"""What a run through the broker gives, seen with curl and PyJWT."""

import json
import signal

import pytest

from brokers import (ABSENCE, OPENAPI, OUTPUTS, TENANT, absence_query_for, canonical, check_schema, named_schema,
                     request_for, sha256)
from harness import wait_until
from network import allowing, listed

REPEATED = {"manifest_sha256", "policy_version", "policy_sha256", "response_policy_version", "response_policy_sha256",
            "response_max_bytes", "response_chunk_bytes"}
REPORTED = {"runtime_profile_ref", "egress_policy_ref", "sandbox_id", "workspace_id", "provider_backend",
            "credential_lease_ids", "terminal_state", "tool_exit_code", "output_receipt_ref", "destroyed_at"}


def ask_absence(broker, query, client="auditor.pem"):
    return broker.ask(query, path=ABSENCE, client=client)


def test_the_published_description_is_the_committed_one(broker):
    assert json.loads(broker.home.succeed("broker", "openapi")) == OPENAPI


def test_a_receipt_has_exactly_what_the_protocol_says(broker, first):
    check_schema(first.request, named_schema("Invocation"))
    assert list(first.answer.json()) == ["receipt_jws"] and len(first.answer.body) <= 4096
    assert first.answer.headers["content-type"] == "application/json"
    receipt = dict(first.receipt)
    assert receipt.pop("receipt_sha256") == sha256(canonical(receipt))
    assert set(receipt) == REPEATED | REPORTED
    assert {name: receipt[name] for name in REPEATED} == {name: first.request[name] for name in REPEATED}
    assert (receipt["terminal_state"], receipt["tool_exit_code"], receipt["provider_backend"]) == (
        "SUCCEEDED", 0, "microvm")

    [run] = broker.runs_of(first.request)
    assert (run["tenant"], run["sandbox_id"], run["policy"]["sha256"]) == (
        TENANT, receipt["sandbox_id"], receipt["policy_sha256"])
    assert broker.verify(run["receipts"]["absence"], "verifier")["checked_at"] == receipt["destroyed_at"]
    [answered] = broker.home.log("broker.answered", run["id"])
    assert answered["data"]["receipt"] == first.answer.json()["receipt_jws"]
    assert broker.home.command("evidence", "show", run["id"]).returncode == 0


def test_a_manifest_and_its_response_policy_are_signed_by_the_authoring_key(broker, first):
    token = (broker.home.path / "broker/manifests/greeter-v1/manifest.jws").read_text()
    manifest = broker.verify(token, "authoring")
    assert (sha256(token), sha256(manifest["response_policy"])) == (
        first.ticket["manifest_sha256"], first.ticket["response_policy_sha256"])
    assert broker.verify(manifest["response_policy"], "authoring") == {
        "version": "1", "max_bytes": 4096, "chunk_bytes": 100}


def test_output_is_had_by_reference_and_only_by_its_tenant(broker, first):
    path = OUTPUTS + first.receipt["output_receipt_ref"]
    listing = broker.ask(None, path=path).json()
    assert listing["artifacts"] == [{"path": "made.bin", "size": 5, "sha256": sha256("made\0")}]
    assert broker.verify(listing["receipt_jws"], "receipt")["output"] == listing["output"]
    assert [broker.ask(None, path=f"{path}/{name}").body for name in ("stdout", "stderr", sha256("made\0"))] == [
        b"hello world as registered\n", b"aside\n", b"made\0"]
    # The store has the policy too, but that is not this run's output.
    assert broker.ask(None, path=f"{path}/{first.receipt['policy_sha256']}").problem() == (404, "not-found")
    missing = broker.ask(None, path=OUTPUTS + "run-that-never-was", client="other.pem")
    assert missing.problem() == (404, "not-found")
    assert broker.ask(None, path=path, client="other.pem") == missing
    assert broker.ask(None, path=path + "/stdout", client="other.pem") == missing
    assert broker.ask(None, path=path, client="auditor.pem").problem() == (403, "wrong-credential")


def test_absence_comes_from_a_fresh_inventory(broker, first):
    query = absence_query_for(first.receipt)
    answer = ask_absence(broker, query).json()
    proof = broker.verify(answer["receipt_jws"], "verifier")
    assert (answer["outcome"], answer["receipt_sha256"]) == ("PASS", sha256(answer["receipt_jws"]))
    assert proof["absent"] and proof["checked_at"] > first.receipt["destroyed_at"]
    [run] = broker.runs_of(first.request)
    assert [each["identity"] for each in proof["resources"]] == [
        each["identity"] for each in run["cleanup"]["resources"]]

    survivor = broker.imitate_survivor(proof["resources"])
    assert ask_absence(broker, query).json()["outcome"] == "FAIL"
    called = broker.call(first.ticket, request_id=first.request["request_id"], task_id=first.request["task_id"],
                         log="survivor.jsonl")
    survivor.communicate()
    assert called.returncode == 1 and "survives" in called.stderr
    assert [record["outcome"] for record in broker.records("survivor.jsonl")] == ["FAIL"]


def test_absence_is_told_only_of_a_tenants_own_run_and_to_its_read_only_certificate(broker, first):
    query = absence_query_for(first.receipt)
    assert ask_absence(broker, query, "agent.pem").problem() == (403, "wrong-credential")
    missing = ask_absence(broker, query | {"workspace_id": "workspace:run-that-never-was"})
    assert missing.problem() == (404, "not-found")
    assert ask_absence(broker, query, "other-auditor.pem") == missing
    assert ask_absence(broker, query | {"sandbox_id": "sb-of-another-run"}) == missing
    assert ask_absence(broker, query | {"credential_lease_ids": ["lease-of-another-run"]}) == missing
    assert ask_absence(broker, query | {"extra": 1}).problem() == (400, "malformed")


@pytest.mark.parametrize("script, limits, expected", [
    ("sleep 100", {"wall_seconds": 1}, ("TIMED_OUT", 128 + signal.SIGTERM)),
    ("trap '' TERM; printf '%2000s'; sleep 100", {"output_bytes": 1024, "grace_seconds": 0},
     ("FAILED", 128 + signal.SIGKILL)),
])
def test_a_tool_that_was_killed_has_its_signal(broker, script, limits, expected):
    broker.home.sign("tight", limits, tenants=[TENANT])
    receipt = broker.receipt_in(broker.ask(request_for(broker.register(script, policy="tight"))))
    assert (receipt["terminal_state"], receipt["tool_exit_code"]) == expected


def test_a_lease_is_named_and_looked_for(broker):
    home = broker.home
    home.spawn(home.program, "secret", "set", "api").communicate(b"a-secret-that-is-never-sent")
    home.sign("lending", tenants=[TENANT], network=allowing(listed("api.test", 443)),
              secrets=[{"secret": "api", "host": "api.test", "variable": "API_TOKEN"}])
    called = broker.call(broker.register("true", policy="lending"), "--json")
    assert called.returncode == 0, called.stderr
    report = json.loads(called.stdout)
    [lease] = report["receipt"]["credential_lease_ids"]
    proof = broker.verify(report["absence_jws"], "verifier")
    [sought] = [each for each in proof["resources"] if each["kind"] == "lease"]
    assert lease.startswith("lease-") and sought["identity"].endswith(lease) and sought["absent"]


def test_unproven_cleanup_gets_no_receipt(broker):
    home = broker.home
    home.sign("hasty", {"teardown_seconds": 1}, tenants=[TENANT])
    request = request_for(broker.register("sleep 140", policy="hasty"))
    asking = broker.begin(request)
    run = broker.wait_for_run(request, state="RUNNING")
    survivor = broker.imitate_survivor(run["cleanup"]["resources"])
    home.command("cancel", run["id"])
    answer = asking.finish()
    survivor.communicate()
    home.succeed("quarantine", "retry", run["id"])
    assert answer.problem() == (500, "cleanup-not-proven")
    assert home.log("broker.answered", run["id"]) == []


def test_expired_output_is_gone_and_its_receipt_is_not(broker, first, ticket):
    home = broker.home
    request = request_for(ticket)
    answer = broker.ask(request)
    run_id = broker.receipt_in(answer)["output_receipt_ref"]
    home.succeed("retention", "hold", first.receipt["output_receipt_ref"], "--reason", "other tests read it")
    wait_until(lambda: home.succeed("retention", "set", "--max-age", "1s", "--yes") and home.log("run.expired", run_id),
               "it has expired", pause=0.3)
    home.succeed("retention", "set", "--max-age", "off")
    assert broker.ask(None, path=f"{OUTPUTS}{run_id}/stdout").problem() == (410, "output-expired")
    assert broker.ask(request) == answer
