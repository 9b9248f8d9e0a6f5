"""Only a current, signed policy starts anything, and each refusal is on record."""

import base64
import json
import time
from datetime import datetime, timedelta, timezone

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from harness import payload_of


def put_in_place(home, text):
    (home.path / "policies/test.jws").write_text(text)


def unsigned(home, token):
    put_in_place(home, json.dumps(payload_of(token)))


def altered(home, token):
    header, _, signature = token.split(".")
    policy = payload_of(token)
    policy["limits"]["memory_mib"] *= 2
    body = base64.urlsafe_b64encode(json.dumps(policy, separators=(",", ":")).encode()).decode().rstrip("=")
    put_in_place(home, f"{header}.{body}.{signature}")


def untrusted(home, token):
    put_in_place(home, jwt.encode(payload_of(token), Ed25519PrivateKey.generate(), "EdDSA",
                                  {"typ": "mayfly.policy.v1", "kid": "a-stranger"}))


def expired(home, token):
    expiry = datetime.now(timezone.utc) + timedelta(seconds=4)
    home.sign(version=2, expires=expiry.isoformat())
    time.sleep(max(0, expiry.timestamp() - time.time()))


def older(home, token):
    home.sign(version=2)
    home.succeed("engine", "stop")
    put_in_place(home, token)


def renamed(home, token):
    put_in_place(home, home.succeed("policy", "export", "analysis"))


@pytest.mark.parametrize("spoil, cause", [
    (unsigned, "is not signed"), (altered, "has been altered"), (untrusted, "untrusted key a-stranger"),
    (expired, "expired at"), (older, "is older than version 2"), (renamed, "holds the policy analysis")])
def test_a_bad_policy_is_refused_and_the_refusal_recorded(home, spoil, cause):
    policy = home.sign()
    spoil(home, home.succeed("policy", "export", "test").strip())
    run = home.shell("echo ran", *policy)

    assert (run.ending(), run.stdout) == ((125, "REJECTED", "FAIL", True), b"")
    assert cause in run.stderr.decode()
    [record] = home.log("run.finished", run.result["id"])
    assert cause in record["data"]["reason"]
    assert cause in next(each for each in home.json("policy", "list") if each["name"] == "test")["problem"]
    home.assert_clean()


@pytest.mark.parametrize("fields, words, cause", [
    ({"runtimes": ["python"]}, [], "does not allow the shell runtime"),
    ({}, ["--tenant", "stranger"], "does not list the tenant stranger"),
    ({"environment": {"allow": ["APP_*"]}}, ["--env", "APP_A=1", "--env", "LD_PRELOAD=x"], "variable LD_PRELOAD"),
    ({"image": "sha256:" + "0" * 64}, [], "is not installed"),
])
def test_a_request_outside_the_policy_is_refused(shared_home, fields, words, cause):
    home = shared_home
    run = home.shell("echo ran", *home.sign(**fields), *words)
    assert run.ending() == (125, "REJECTED", "FAIL", True) and cause in run.stderr.decode()


def test_a_policy_that_requires_kvm_never_runs_under_emulation(shared_home):
    home = shared_home
    has_kvm = home.shell("true").result["accelerator"] == "kvm"
    run = home.shell("true", *home.sign(vm={"require_kvm": True}))
    assert (run.result["status"], b"requires KVM" in run.stderr) == (
        ("SUCCEEDED", False) if has_kvm else ("PROVISION_FAILED", True))


def test_show_edit_and_sign_with_rising_versions(home):
    assert [each["name"] for each in home.json("policy", "list")] == ["analysis", "default", "interactive"]
    first = home.write("first.jws", home.succeed("policy", "export", "default"))
    policy = home.json("policy", "show", "default")
    same = home.command("policy", "sign", home.write("same.json", json.dumps(policy)))
    assert same.returncode == 1 and "Raise its version" in same.stderr

    policy["version"] += 1
    policy["limits"]["open_files"] = 99.0
    home.write("notepad.json", "\ufeff" + json.dumps(policy, indent=2, sort_keys=True).replace("\n", "\r\n"))
    home.succeed("policy", "check", "notepad.json")
    installed = home.json("policy", "sign", "notepad.json")
    run = home.shell("ulimit -n")
    assert (run.lines(), run.result["policy"]) == (["99"], installed)

    rollback = home.command("policy", "import", first)
    assert rollback.returncode == 1 and "is older than version" in rollback.stderr
    assert len(home.log("policy.refused")) == 2


@pytest.mark.parametrize("command", ["check", "sign"])
@pytest.mark.parametrize("text, cause", [
    ('{"name": "x",}', "not valid JSON: parse error at line 1, column 14"),
    ('{"limits": {"memory_mb": 1}}', "limits.memory_mb is not a known key. Did you mean memory_mib?"),
])
def test_a_malformed_policy_gets_one_message_and_leaves_nothing(home, command, text, cause):
    done = home.command("policy", command, home.write("bad.json", text))
    [message] = done.stderr.splitlines()
    assert done.returncode == 1 and "bad.json" in message and cause in message
    assert len(list((home.path / "policies").iterdir())) == 3
