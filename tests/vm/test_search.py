"""Finding runs, and retention, from the command line."""

import hashlib
import json
import shutil

import pytest

from harness import wait_until


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def tools(home, *words):
    return [run["tool"] for run in home.json("runs", *words)]


@pytest.fixture
def home(home):
    """With no run in it, whatever the prepared home has."""
    shutil.rmtree(home.path / "evidence")
    return home


def generate(home, count):
    """Adds runs from over an hour ago."""
    home.succeed("engine", "stop")
    generator = home.installation.root / "test-lib/generate-runs"
    assert home.spawn(generator, home.path, str(count), "100", "100").wait() == 0


def disk_use(home):
    return sum(file.stat().st_size for file in (home.path / "evidence").iterdir())


def test_real_runs_are_found_held_and_expired(home):
    home.write("kit/main.sh", "echo printed; head -c 4000000 /dev/urandom > /workspace/output/large")
    home.write("kit/helper.txt", "in the tool")
    home.write("in.txt", "an input")
    policy = home.sign(evidence={"keep_payload": True})
    once = (*policy, "--input", "in.txt", "--idempotency-key", "once")
    first = home.run("kit", *once).result
    second = home.run(home.write("b.sh", "echo printed; exit 3")).result

    for digest in (sha256("in the tool"), sha256("an input"), first["artifacts"][0]["sha256"]):
        assert tools(home, f"hash:{digest}") == ["kit"]
    assert tools(home, sha256("printed\n"), f"image:{first['image']}", "after:1h") == ["b.sh", "kit"]
    assert tools(home, "not", "policy:test") == tools(home, "status:failed exit:3") == ["b.sh"]
    assert "kit" in home.succeed("runs", "--", "-status:failed")
    home.succeed("filter", "save", "failures", "status:failed")
    assert tools(home, "--saved", "failures") == ["b.sh"] and tools(home, "--saved", "failures", "kit") == []
    assert tools(home, "--tenant", "LOCAL") == []

    home.succeed("retention", "hold", second["id"], "--reason", "case 12")
    [held] = home.json("runs", "is:held")
    assert held["hold"]["reason"] == "case 12" and "@" in held["hold"]["by"]
    unconfirmed = home.command("retention", "set", "--max-size", "1MiB")
    assert unconfirmed.returncode == 1 and "1 run (3.8 MiB)" in unconfirmed.stderr
    assert home.json("retention", "show")["rule"] == {"max_age_seconds": None, "max_bytes": None}

    home.succeed("engine", "stop")
    before = disk_use(home)
    home.succeed("retention", "set", "--max-size", "1MiB", "--yes")
    assert disk_use(home) < before - 3_900_000
    assert [entry["run_id"] for entry in home.log("run.expired")] == [first["id"]]
    assert home.command("evidence", "cat", sha256("an input")).returncode == 1
    assert home.succeed("evidence", "cat", sha256("printed\n")) == "printed\n"
    assert "expired on" in home.command("artifacts", first["id"], "--output", "out").stderr
    assert "expired on" in home.command("run", "kit", *once).stderr
    assert tools(home, "is:expired", f"hash:{sha256('an input')}") == ["kit"]
    home.assert_clean()


def test_the_engine_expires_runs_by_itself(home):
    home.engine()
    home.succeed("retention", "set", "--max-age", "30min")
    generate(home, 3)
    wait_until(lambda: len(tools(home, "is:expired")) == 3, "the runs have expired")
    assert {entry["data"]["by"] for entry in home.log("run.expired")} == {"the retention rule"}
    home.assert_clean()


def test_a_mistake_in_a_filter_is_pointed_out(shared_home):
    done = shared_home.command("runs", "tool:a", "status:faild")
    assert (done.returncode, done.stdout) == (1, "")
    assert "character 15, `faild`" in done.stderr and "Did you mean failed?" in done.stderr
    assert "words that begin with a minus sign go after --" in shared_home.command("runs", "-status:failed").stderr


@pytest.mark.parametrize("edit, unverified", [
    ("DELETE FROM run_terms WHERE key = 'task'", False),
    ("DROP TABLE run_terms", False),
    ("DELETE FROM checkpoint", True),
])
def test_a_damaged_store_is_still_listed_and_says_so(home, edit, unverified):
    generate(home, 6)
    with home.store() as store:
        store.execute(edit)
    done = home.command("runs", "task:ticket-1", "--json")
    assert done.returncode == 1 and "the evidence is damaged" in done.stderr
    assert [(run["task_id"], "unverified" in run) for run in json.loads(done.stdout)] == [("ticket-1", unverified)] * 2
    assert home.command("runs").stdout.count("(UNVERIFIED)") == (6 if unverified else 0)
