"""Evidence that others can verify, and that shows tampering."""

import base64
import hashlib
import json
import os
import shutil
import subprocess

import jwt
import pytest

from harness import IS_ROOT, hand_over, wait_until


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def test_an_independent_jose_library_verifies_the_whole_chain(shared_home):
    home = shared_home
    home.write("in.txt", "input")
    run = home.run(home.write("tool.sh", "echo out"), "--input", "in.txt").result
    keys = {key["role"]: key for key in json.loads(home.succeed("evidence", "keys"))["keys"]}
    assert len({key["x"] for key in keys.values()}) == 4 and not any("d" in key for key in keys.values())

    def verified(token, role):
        assert jwt.get_unverified_header(token)["kid"] == keys[role]["kid"]
        return jwt.decode(token, jwt.PyJWK(keys[role]).key, algorithms=["EdDSA"])

    def stored(digest):
        text = home.succeed("evidence", "cat", digest)
        assert sha256(text) == digest
        return text

    execution = verified(run["receipts"]["execution"], "receipt")
    absence = verified(run["receipts"]["absence"], "verifier")
    assert execution["run_id"] == absence["run_id"] == run["id"]
    assert absence["absent"] and absence["execution_receipt_sha256"] == sha256(run["receipts"]["execution"])
    for record in ("isolation_sha256", "egress_sha256"):
        assert verified(stored(execution[record]), "receipt")["run_id"] == run["id"]
    assert verified(stored(execution["policy"]["sha256"]), "authoring")["name"] == "default"
    manifest = verified(stored(execution["manifest_sha256"]), "receipt")
    assert manifest["tool"]["sha256"] == sha256("echo out")
    assert {file["path"]: file["sha256"] for file in json.loads(stored(manifest["files_sha256"]))} == {
        "tool.sh": sha256("echo out"), "in.txt": sha256("input")}
    assert stored(execution["output"][0]["sha256"]) == "out\n"
    with pytest.raises(jwt.InvalidSignatureError):
        jwt.decode(run["receipts"]["absence"], jwt.PyJWK(keys["receipt"]).key, algorithms=["EdDSA"])


def test_every_transition_is_in_the_log_and_the_checkpoint_covers_it(shared_home):
    home = shared_home
    run = home.shell("true").result
    assert [entry["data"] for entry in home.log("run.state", run["id"])] == run["states"]

    def root(leaves):
        if len(leaves) == 1:
            return hashlib.sha256(b"\0" + leaves[0]).digest()
        split = 1 << (len(leaves) - 1).bit_length() - 1
        return hashlib.sha256(b"\1" + root(leaves[:split]) + root(leaves[split:])).digest()

    with home.store() as store:
        leaves = [row[0].encode() for row in store.execute("SELECT entry FROM log ORDER BY position")]
    checkpoint = home.json("evidence", "verify")["checkpoint"].split("\n")
    assert checkpoint[1:3] == [str(len(leaves)), base64.b64encode(root(leaves)).decode()]


def test_tampering_is_found_and_named(home):
    home.shell("echo output; echo artifact >/workspace/output/file; exit 3")
    home.succeed("engine", "stop")
    store_file = home.path / "evidence/evidence.db"
    original = store_file.read_bytes()
    for change, finding in [
        ("""UPDATE log SET entry = replace(entry, '"exit_code":3', '"exit_code":0')""", "has been altered"),
        ("DELETE FROM log WHERE position = 4", "log entry 4 is missing"),
        ("DELETE FROM log WHERE position = (SELECT max(position) FROM log)", "checkpoint was signed over"),
        (f"UPDATE blobs SET bytes = 'x' WHERE sha256 = '{sha256('output' + chr(10))}'", "its stdout"),
        (f"DELETE FROM blobs WHERE sha256 = '{sha256('artifact' + chr(10))}'", "its artifact file"),
        ("DELETE FROM runs", "index of runs"),
        ("DELETE FROM policy_versions", "has forgotten version"),
    ]:
        assert home.command("evidence", "verify").returncode == 0
        with home.store() as store:
            assert store.execute(change).rowcount > 0
        done = home.command("evidence", "verify")
        assert done.returncode == 1 and finding in done.stderr, change
        store_file.write_bytes(original)


def test_a_copy_of_a_home_works_at_another_path_however_long(home):
    first = home.shell("true").result
    home.succeed("engine", "stop")
    *unused, _ = sorted(home.path.glob("cache/templates/*"), key=os.path.getmtime)
    for template in unused:  # or a gigabyte of holes is written out
        shutil.rmtree(template)
    moved = home.folder / ("long " * 40).strip() / "hö,me"
    moved.parent.mkdir()
    subprocess.run(["cp", "-r", "--sparse=never", home.path, moved], check=True)
    hand_over(moved.parent, home.uid)
    shutil.rmtree(home.path)
    home.path = moved
    home.environment["MAYFLY_HOME"] = str(moved)
    assert home.shell("echo moved").lines() == ["moved"]
    assert home.json("runs")[1] == first
    home.assert_clean()


def assert_refused_and_then_recovers(home, earlier, cause, mend):
    refused = home.shell("echo ran")
    assert (refused.status, refused.stdout) == (125, b"") and cause in refused.stderr.decode()
    mend()
    assert home.shell("echo ran").lines() == ["ran"]
    assert home.json("show", earlier["id"]) == earlier
    assert "evidence_failure" in home.alert_kinds()
    home.assert_clean()


@pytest.mark.thorough
def test_a_locked_store_stops_new_runs(home):
    earlier = home.shell("true").result
    with home.store() as store:
        store.execute("BEGIN IMMEDIATE")
        assert_refused_and_then_recovers(home, earlier, "database is locked", lambda: store.execute("ROLLBACK"))


def test_an_unwritable_store_stops_new_runs(home):
    earlier = home.shell("true").result
    store = home.path / "evidence/evidence.db"
    store.chmod(0o400)
    assert_refused_and_then_recovers(home, earlier, "is read-only", lambda: store.chmod(0o600))


def test_a_run_whose_evidence_cannot_be_written_is_torn_down_and_is_no_success(home):
    running = home.start_waiting()
    with home.store() as store:
        store.execute("BEGIN IMMEDIATE")
        run = running.finish()
        assert run.ending() == (125, "INTERRUPTED", "ERROR", True)
        assert home.leftovers() == []
    wait_until(lambda: running.record()["status"] == "INTERRUPTED", "periodic reconciliation records it", pause=0.2)
    home.assert_clean()


@pytest.fixture
def small_disk(home):
    if not IS_ROOT:
        pytest.skip("mounting a small disk needs root")
    folder = home.path / "evidence"
    content = {path.name: path.read_bytes() for path in folder.iterdir()}
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=48m", "small", folder], check=True)
    for name, data in content.items():
        (folder / name).write_bytes(data)
    hand_over(folder, home.uid)
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.mark.thorough
def test_a_full_disk_stops_new_runs(home, small_disk):
    earlier = home.shell("true").result
    space = os.statvfs(small_disk)
    (small_disk / "filler").write_bytes(bytes(space.f_bavail * space.f_frsize))
    assert_refused_and_then_recovers(home, earlier, "disk is full", (small_disk / "filler").unlink)


@pytest.mark.thorough
def test_artifacts_that_do_not_fit_in_the_store_are_no_success(home, small_disk):
    run = home.shell("head -c 60M /dev/zero >/workspace/output/large", *home.sign())
    assert run.ending() == (125, "INTERRUPTED", "ERROR", True) and b"disk is full" in run.stderr
    assert home.shell("echo ran").lines() == ["ran"]
    home.assert_clean()


def test_a_run_whose_chain_does_not_read_back_is_no_success_on_record_either(home):
    running = home.start_waiting()
    with home.store() as store:
        store.execute("DELETE FROM blobs WHERE sha256 = ?", [running.record()["isolation_sha256"]])
    run = running.finish()
    assert run.ending() == (125, "INTERRUPTED", "FAIL", True)
    assert home.json("show", run.result["id"]) == run.result
