"""One run's record from the command line: its chain, notes, kept files, and checkpoints."""

import hashlib
import json
import pwd
import socket


def account(uid):
    names = [entry.pw_name for entry in pwd.getpwall() if entry.pw_uid == uid]
    return f"{names[0] if names else uid}@{socket.gethostname()}"


def test_a_run_is_kept_noted_compared_and_found_altered(home):
    tool = home.write("tool.sh", "cat /workspace/input/in.txt; echo file >/workspace/output/out", 0o755)
    home.write("in.txt", "first\n")
    kept = home.run(tool, "--input", "in.txt", *home.sign(evidence={"keep_payload": True})).result
    home.write("in.txt", "second\n")
    plain = home.run(tool, "--input", "in.txt", "--idempotency-key", "once").result
    home.succeed("evidence", "note", kept["id"], "Seen in ticket 7 \x1b[2J")
    home.succeed("engine", "stop")

    shown = home.json("evidence", "show", kept["id"])
    assert shown["verified"] and shown["result"] == kept
    assert [link["name"] for link in shown["chain"] if link["kind"] == "kept file"] == ["tool.sh", "in.txt"]
    assert [(item["what"], item["by"]) for item in shown["history"]] == [("Note", account(home.uid))]
    assert "Seen in ticket 7 \\x1b[2J" in home.succeed("evidence", "show", kept["id"])

    home.succeed("evidence", "payload", kept["id"], "--output", "saved")
    saved = {path.name: path for path in (home.work / "saved").iterdir()}
    assert saved["in.txt"].read_text() == "first\n" and saved[tool].read_bytes() == (home.work / tool).read_bytes()
    assert not any(path.stat().st_mode & 0o111 for path in saved.values())
    assert "only the digests" in home.command("evidence", "payload", plain["id"], "--output", "none").stderr

    differences = {each["fact"] for each in home.json("evidence", "compare", kept["id"], plain["id"])}
    assert {"file in.txt", "stdout", "policy"} <= differences and not {"file tool.sh", "artifact out"} & differences
    assert home.json("engine", "status")["pid"] is None
    home.assert_clean()

    with home.store() as store:
        store.execute("UPDATE blobs SET bytes = 'x' WHERE sha256 IN (?, ?)",
                      [hashlib.sha256(text).hexdigest() for text in (b"second\n", saved[tool].read_bytes())])
    done = home.command("evidence", "verify", "--json")
    assert done.returncode == 1
    assert [(problem["run_id"], problem["file"]) for problem in json.loads(done.stdout)["problems"]] == [
        (kept["id"], "tool.sh"), (plain["id"], "stdout")]
    done = home.command("evidence", "show", plain["id"])
    assert done.returncode == 1 and "UNVERIFIED" in done.stdout and "Exited 0" in done.stdout


def test_a_checkpoint_exposes_a_rollback(home):
    store_file = home.path / "evidence/evidence.db"
    backup = store_file.read_bytes()
    home.sign()
    home.succeed("evidence", "checkpoint", "--to", "kept")
    assert (home.work / "kept").read_text() == home.succeed("evidence", "checkpoint")
    home.sign("another")
    home.succeed("evidence", "verify", "--against", "kept")

    home.succeed("engine", "stop")
    store_file.write_bytes(backup)
    home.succeed("evidence", "verify")
    done = home.command("evidence", "verify", "--against", "kept")
    assert done.returncode == 1 and "has been rolled back" in done.stderr
