"""Runs are handed over as a bundle, and checked where there is no home."""

import hashlib
import io
import json
import os
import re
import shutil
import subprocess
import tarfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness import Home

TOOL = 'echo "printed $1"; echo "written $1" > /workspace/output/report.txt'
SECRET = b"swordfish"


@dataclass
class Case:
    home: Home
    ids: list
    bystander: dict
    whole: bytes
    digests: bytes

    def verify(self, content, *words, keys="keys.json"):
        """With an empty environment, so that there is not even a place for a home."""
        self.home.write("given.mayfly", content)
        return self.home.command("verify", "given.mayfly", "--keys", keys, *words, wrapper=["env", "-i"])

    def report(self, content, **options):
        done = self.verify(content, "--json", **options)
        report = json.loads(done.stdout)
        assert done.returncode == (0 if report["verified"] else 1)
        return report

    def export(self, *words):
        self.home.succeed("evidence", "export", *words, "--to", "out.mayfly")
        return (self.home.work / "out.mayfly").read_bytes()


@pytest.fixture(scope="module")
def case(shared_home):
    home = shared_home
    home.sign()
    chosen = home.shell(TOOL, "--policy", "test", "--", SECRET).result
    bystander = home.shell("echo of no concern").result
    refused = home.shell("true", "--policy", "unheard-of").result
    home.succeed("policy", "revoke", "test", "--reason", "too loose")
    home.succeed("policy", "revoke", "interactive", "--reason", "of no concern")
    home.write("keys.json", home.succeed("evidence", "keys"))
    home.succeed("engine", "stop")
    case = Case(home, [refused["id"], chosen["id"]], bystander, b"", b"")
    case.whole, case.digests = case.export(*case.ids), case.export(*case.ids, "--digests-only")
    return case


@pytest.fixture(scope="module")
def recipe(case, tmp_path_factory):
    """The script in the manual, with nothing on its path but openssl and coreutils."""
    page = (Path(__file__).parents[2] / "docs/bundles.md").read_text()
    [script] = re.findall(r"```bash\n(.*?)```", page, re.DOTALL)
    folder = tmp_path_factory.mktemp("recipe")
    (folder / "check.sh").write_text(script)
    for program in "openssl sha256sum base64 basename basenc cat cut dd head mkdir mktemp rm tail tr wc".split():
        (folder / program).symlink_to(shutil.which(program))

    def check(content, keys="keys.json"):
        (folder / "given").write_bytes(content)
        return subprocess.run([shutil.which("bash"), "check.sh", "given", case.home.work / keys], cwd=folder,
                              env={"PATH": str(folder)}, capture_output=True, text=True)
    return check


def members_of(content):
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        return [(member.name, archive.extractfile(member).read()) for member in archive]


def packed(members):
    """A member whose content is a string is a link to that."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in members:
            member = tarfile.TarInfo(name)
            if isinstance(content, str):
                member.type, member.linkname, content = tarfile.SYMTYPE, content, b""
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


OUTPUT = "blobs/" + hashlib.sha256(b"printed " + SECRET + b"\n").hexdigest()


def without(members, unwanted):
    return [(name, content) for name, content in members if name != unwanted]


def with_new_sums(members):
    listed = without(without(members, "SHA256SUMS"), "index.jws")
    sums = "".join(f"{hashlib.sha256(content).hexdigest()}  {name}\n" for name, content in sorted(listed))
    return without(members, "SHA256SUMS") + [("SHA256SUMS", sums.encode())]


DAMAGE = {
    f"{OUTPUT} has been changed": lambda members: packed(without(members, OUTPUT) + [(OUTPUT, b"printed less\n")]),
    f"{OUTPUT} is missing": lambda members: packed(without(members, OUTPUT)),
    "../extra does not belong": lambda members: packed(members + [("../extra", b"")]),
    f"{OUTPUT} is in it twice": lambda members: packed(members + [(OUTPUT, dict(members)[OUTPUT])]),
    f"{OUTPUT} is a link": lambda members: packed(without(members, OUTPUT) + [(OUTPUT, "checkpoint")]),
    "SHA256SUMS has been changed": lambda members: packed(with_new_sums(without(members, OUTPUT))),
    "index.jws is missing": lambda members: packed(without(members, "index.jws")),
    "more after its end": lambda members: packed(members) + packed([("extra", b"")]),
}


def test_a_bundle_verifies_without_a_home_and_tells_of_revocations(case, recipe):
    before = set(case.home.work.iterdir()) | {case.home.work / "given.mayfly"}
    report = case.report(case.whole)
    assert (report["verified"], report["digests_only"]) == (True, False) and "@" in report["exported_by"]
    assert set(case.home.work.iterdir()) == before
    assert [run["result"] for run in report["runs"]] == [case.home.json("show", each) for each in case.ids]
    assert [[each["reason"] for each in run["revocations"]] for run in report["runs"]] == [[], ["too loose"]]
    assert "was revoked" in case.verify(case.whole).stdout
    assert recipe(case.whole).stdout.split() == ["Verified:", *sorted(case.ids)]


def test_it_has_nothing_of_other_runs(case):
    other = case.bystander
    for trace in ("of no concern", other["id"], other["sandbox_id"], other["task_id"], other["policy"]["sha256"]):
        assert trace.encode() not in case.whole


def test_the_digests_only_form_has_no_content_and_verifies(case, recipe):
    # In the command, the trace, the output and the artifact.
    assert case.whole.count(SECRET) == 4 and SECRET not in case.digests
    report = case.report(case.digests)
    assert report["verified"] and report["digests_only"] and recipe(case.digests).returncode == 0


@pytest.mark.parametrize("words", DAMAGE)
def test_damage_is_named_and_the_rest_is_shown_as_unverified(case, recipe, words):
    damaged = DAMAGE[words](members_of(case.whole))
    report = case.report(damaged)
    assert not report["verified"] and words in report["problems"][0]["message"]
    assert [(run["result"]["id"], run["verified"]) for run in report["runs"]] == [(each, False) for each in case.ids]
    assert recipe(damaged).returncode == 1


def test_no_member_can_be_changed_or_left_out(case):
    members = members_of(case.whole)
    assert case.report(packed(reversed(members)))["verified"]
    for name, content in members:
        assert not case.report(packed(without(members, name)))["verified"], name
        assert not case.report(packed(without(members, name) + [(name, content + b"\n")]))["verified"], name


def test_damage_between_the_members_is_found_and_read_past(case):
    with tarfile.open(fileobj=io.BytesIO(case.whole)) as archive:
        second = archive.getmembers()[1]
    for offset, words in [(second.offset + 3, "is damaged near byte"), (second.offset_data + second.size, "padding")]:
        report = case.report(case.whole[:offset] + b"?" + case.whole[offset + 1:])
        assert words in report["problems"][0]["message"] and report["exported_by"]


def test_an_unknown_signer_is_never_verified(case, recipe, empty_home):
    empty_home.succeed("key", "create", "--no-passphrase")
    ours = json.loads((case.home.work / "keys.json").read_text())["keys"]
    for stranger in json.loads(empty_home.succeed("evidence", "keys"))["keys"]:
        mixed = [stranger if key["role"] == stranger["role"] else key for key in ours]
        keys = case.home.write("mixed.json", json.dumps({"keys": mixed}))
        done = case.verify(case.whole, keys=keys)
        assert done.returncode == 1 and re.search(f"{case.ids[1]} +UNVERIFIED", done.stdout), stranger["role"]
        assert stranger["role"] == "authoring" or "not signed by" in recipe(case.whole, keys).stderr


def test_what_is_no_bundle_gets_a_clear_error(case):
    for content in (b"", os.urandom(5000), packed([("notes.txt", b"hello")])):
        assert "is not a bundle" in case.verify(content).stderr
    cut = case.report(case.whole[:len(case.whole) // 2])
    assert not cut["verified"] and cut["runs"]
    os.mkfifo(case.home.work / "pipe")
    assert "is not a file" in case.home.command("verify", "pipe", "--keys", "keys.json").stderr
    assert "not a JWK Set" in case.verify(case.whole, keys=case.home.write("empty.json", "{}")).stderr


def test_a_failed_export_leaves_the_earlier_file_whole(case):
    home, earlier = case.home, case.export(case.ids[0])
    live = home.start_waiting()
    for run_id, words in [("run-unheard-of", "no record of"), (live.record()["id"], "has not finished")]:
        assert words in home.command("evidence", "export", case.ids[1], run_id, "--to", "out.mayfly").stderr
    live.finish()
    with home.store() as store:
        store.execute("UPDATE blobs SET bytes = 'x' WHERE sha256 = ?", [case.bystander["output"][0]["sha256"]])
    assert "does not verify" in home.command("evidence", "export", case.bystander["id"], "--to", "out.mayfly").stderr
    assert (home.work / "out.mayfly").read_bytes() == earlier and not list(home.work.glob(".out*"))
