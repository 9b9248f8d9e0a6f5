"""Checking, comparing and trying a policy from the command line."""

import json
from datetime import datetime, timedelta, timezone
from pathlib import Path

import jsonschema
import jwt

from harness import payload_of

SCHEMA = json.loads((Path(__file__).parents[2] / "resources/schemas/policy.schema.json").read_text())


def draft(home, file="draft.json", limits=None, **fields):
    policy = home.json("policy", "show", "default") | fields
    policy["limits"] |= limits or {}
    return home.write(file, json.dumps(policy))


def test_the_schema_is_sound_and_takes_every_starter(shared_home):
    assert json.loads(shared_home.succeed("policy", "schema")) == SCHEMA
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    for each in shared_home.json("policy", "list"):
        jsonschema.validate(shared_home.json("policy", "show", each["name"]), SCHEMA)


def bounds(schema, wrap=lambda value: value):
    for key, inner in schema.get("properties", {}).items():
        yield from bounds(inner, lambda value, key=key: wrap({key: value}))
    if schema.get("type") == "integer":
        least, most = schema["minimum"], schema["maximum"]
        yield from ((wrap(least - 1), False), (wrap(least), True), (wrap(float(most)), True), (wrap(most + 1), False))


def excepting(**parts):
    usual = {"host": "a.test", "justification": "Its API", "owner": "ops", "expires": "2020-01-01"}
    return {"network": {"mode": "allow", "allow": [usual | parts]}}


def test_the_schema_and_the_product_agree(shared_home):
    least = {"schema": "mayfly.policy.v1", "name": "a", "version": 1, "image": "sha256:" + "0" * 64}
    valid = [{}, {"name": "7_a.b:c-d"}, {"expires": None}, {"expires": "2999-01-31T12:00:00.5+02:00"},
             {"environment": {"set": {"_A1": "é\n"}, "allow": ["*", "A*", "B"]}}, {"runtimes": ["node", "node"]},
             {"loosenings": {"limits.vcpus": {"owner": "ops", "review": "2020-01-01"}}},
             *(excepting(host=host) for host in ("A.test.", "[::1]", "192.0.2.1")), excepting(port=22, raw=True)]
    invalid = [{"schema": "x"}, {"name": "_a"}, {"name": "a" * 65}, {"image": "debian"}, {"expires": "soon"},
               {"colour": 1}, {"vm": {"kvm": True}}, {"vm": {"require_kvm": 1}}, {"limits": {"vcpus": 1.5}},
               {"runtimes": ["ruby"]}, {"tenants": "local"}, {"network": {"mode": "open"}},
               {"environment": {"set": {"1A": ""}}}, {"environment": {"set": {"A": "\0"}}},
               {"environment": {"allow": ["*A"]}}, {"loosenings": {"name": {}}},
               {"loosenings": {"tenants": {"why": ""}}}, {"network": {"allow": [{"host": "a.test"}]}},
               *(excepting(host=host) for host in ("*.test", "a.test:80", "https://a.test")), excepting(port=0),
               excepting(owner=" "), excepting(why="")]
    cases = [*((each, True) for each in valid), *((each, False) for each in invalid), *bounds(SCHEMA)]
    for fields, expected in cases:
        (shared_home.work / "case.json").write_text(json.dumps(least | fields))
        checked = shared_home.command("policy", "check", "case.json").returncode == 0
        assert (checked, jsonschema.Draft202012Validator(SCHEMA).is_valid(least | fields)) == (expected,) * 2, fields


def test_check_gives_every_problem_or_else_a_summary_and_warnings(shared_home):
    bad = draft(shared_home, runtimes=["pyton"], limits={"vcpus": "2", "memory_mib": 1})
    done = shared_home.command("policy", "check", bad, "--json")
    assert done.returncode == 1
    assert [(each["field"], each["suggestion"]) for each in json.loads(done.stdout)["problems"]] == [
        ("runtimes", "Did you mean python?"), ("limits.vcpus", "Write it without quotes."),
        ("limits.memory_mib", "The nearest that is allowed is 16 MiB.")]

    text = shared_home.succeed("policy", "check", draft(shared_home, loosenings={"tenants": {"review": "2020-01-01"}}))
    assert "  - reach any network" in text and "The review of tenants is overdue" in text
    assert "use 512 MiB of memory" in shared_home.succeed("policy", "show", "default")


def test_diff_compares_names_versions_and_files(home):
    first = home.json("policy", "show", "default")["version"]
    old = home.write("old.jws", home.succeed("policy", "export", "default"))
    new = draft(home, version=first + 1, runtimes=["shell"], limits={"memory_mib": 1024},
                loosenings={"limits.memory_mib": {"owner": "ops", "reason": "Large tables"}})
    assert "looser limits.memory_mib: 512 MiB → 1 GiB. Large tables" in home.command("policy", "sign", new).stderr

    expected = home.json("policy", "diff", old, new)
    assert [(each["effect"], each["field"]) for each in expected["changes"]] == [
        ("looser", "limits.memory_mib"), ("stricter", "runtimes"), ("changed", "loosenings")]
    assert (expected["changes"][0]["before"], expected["changes"][0]["after"]) == (512, 1024)
    assert home.json("policy", "diff", f"default@{first}", "default") == expected
    assert "no change in meaning" in home.succeed("policy", "diff", "default", new)
    assert [each["policy"]["version"] for each in home.json("policy", "history", "default")][:2] == [first + 1, first]
    for word, cause in [("default@99", f"It has had {first + 1}, "), ("absent", "no policy named absent"),
                        ("absent.json", "No such file")]:
        assert cause in home.command("policy", "diff", word, "default").stderr


def test_a_trial_is_marked_verifies_and_installs_nothing(home):
    installed = home.json("policy", "list")
    version = home.json("policy", "show", "default")["version"] + 1
    file = draft(home, version=version + 5, limits={"open_files": 77, "wall_seconds": 150, "cpu_seconds": 150})
    run = home.shell("ulimit -n", "--trial", file)

    assert run.lines() == ["77"]
    assert run.result["trial"] and payload_of(run.result["receipts"]["execution"])["trial"]
    assert "Trial run of a draft policy. Exited 0." in home.succeed("show", run.result["id"])
    assert home.json("policy", "list") == installed
    home.assert_clean()

    with home.store() as store:
        [token] = store.execute("SELECT bytes FROM blobs WHERE sha256 = ?", [run.result["policy"]["sha256"]]).fetchone()
    assert jwt.get_unverified_header(token)["typ"] == "mayfly.policy-trial.v1"
    expiry = datetime.fromisoformat(payload_of(token.decode())["expires"])
    assert expiry < datetime.now(timezone.utc) + timedelta(hours=1)
    assert "policy-trial.v1\" document" in home.command("policy", "import", home.write("trial.jws", token)).stderr
    assert home.json("policy", "sign", draft(home, version=version))["version"] == version
    (home.path / "policies/default.jws").write_bytes(token)
    refused = home.shell("true")
    assert (refused.result["status"], refused.result["trial"]) == ("REJECTED", False)


def test_a_trial_needs_the_authoring_key(home):
    file = draft(home, name="other")
    (home.path / "keys/authoring.key").unlink()
    run = home.shell("echo ran", "--trial", file)
    assert (run.status, run.stdout) == (125, b"") and b"authoring.key" in run.stderr


def test_signing_compares_with_the_installed_policy_if_the_history_is_damaged(home):
    home.sign()
    home.succeed("engine", "stop")
    with home.store() as store:
        store.execute("DELETE FROM blobs WHERE sha256 = ?", [home.log("policy.installed")[-1]["data"]["sha256"]])
    looser = home.json("policy", "show", "test") | {"version": 2, "terminal": {"allow": True}}
    said = home.command("policy", "sign", home.write("looser.json", json.dumps(looser))).stderr
    assert "only with what is installed now" in said and "From test@1 to test@2: 1 looser" in said
