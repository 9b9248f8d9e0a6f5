"""Programs that are replaced, or installed a second time, while an engine runs."""

import os
import select
import shutil
import signal

import pytest

from harness import PATIENCE, Installation, wait_until

NOTICE = b"mayfly: Waiting for the engine of an earlier Mayfly to finish its runs."

# Does what an engine of every version does: greets, and holds the lock. Its stdin stands for a live run.
OTHER_VERSION = """
import fcntl, os, select, socket, sys
os.chdir(sys.argv[1])
fcntl.flock(lock := open("engine.lock", "w"), fcntl.LOCK_EX)
listener = socket.create_server("engine.sock", family=socket.AF_UNIX)
print(flush=True)
while 0 not in select.select([0, listener], [], [])[0]:
    with listener.accept()[0] as client:
        client.sendall(bytes([1, 0, 0, 0, int(sys.argv[2])]))
        assert client.recv(1) == b"", "a request came in another protocol"
"""


@pytest.fixture(scope="module")
def installation():
    """Its own, since these tests change it."""
    installation = Installation()
    yield installation
    installation.remove()


def replace(path, source):
    """As a package manager does."""
    shutil.copy(source, path.with_name("incoming"))
    path.with_name("incoming").replace(path)


def next_complaint(client):
    assert select.select([client.stderr], [], [], PATIENCE)[0]
    return client.stderr.readline()


def other_version(home, protocol):
    home.succeed("runs")
    home.succeed("engine", "stop")
    engine = home.spawn("/usr/bin/python3", "-c", OTHER_VERSION, home.path / "engine", str(protocol))
    assert engine.stdout.readline() == b"\n", engine.stderr.read()
    return engine


def test_a_replaced_engine_finishes_its_runs_and_a_new_one_serves_the_next(home):
    home.configure(spares=1)
    policy = home.sign()
    home.shell("true", *policy)
    home.wait_for_spares(1)
    live, old = home.start_waiting(*policy), home.engine()

    # The old engine must not depend on these, so until it has its proof they are useless.
    helpers = home.installation.root / "libexec/mayfly"
    shutil.copy(helpers / "mayfly-verifier", home.folder)
    replace(helpers / "mayfly-verifier", "/bin/false")
    replace(helpers / "mayfly-engine", helpers / "mayfly-engine")
    waiting = home.start(home.script("echo ran"))
    assert next_complaint(waiting.client).startswith(NOTICE)
    assert (live.record()["state"], home.json("engine", "status")["pid"]) == ("RUNNING", old.pid)

    waiting.client.send_signal(signal.SIGSTOP)
    assert live.finish().ending() == (0, "SUCCEEDED", "PASS", True)
    wait_until(old.ended, "the old engine has left")
    assert (home.ledger(), home.leftovers()) == ([], [])

    replace(helpers / "mayfly-verifier", home.folder / "mayfly-verifier")
    waiting.client.send_signal(signal.SIGCONT)
    served = waiting.finish()
    assert (served.lines(), served.stderr) == (["ran"], b"")
    assert home.alert_kinds() == [] and home.json("evidence", "verify")["verified"]


def test_an_engine_leaves_unasked_when_a_helper_is_replaced(home):
    engine = home.engine()
    gateway = home.installation.root / "libexec/mayfly/mayfly-gateway"
    replace(gateway, gateway)
    wait_until(engine.ended, "the engine has left")


def test_of_two_installations_the_newer_one_keeps_the_engine(home):
    for folder in ("bin", "libexec"):
        shutil.copytree(home.installation.root / folder, home.folder / folder, copy_function=shutil.copy)
    newer, old = home.folder / "bin/mayfly", home.engine()
    assert home.spawn(newer, "runs").wait() == 0
    wait_until(old.ended, "the older engine has left")

    assert home.spawn(newer, "runs").wait() == 0
    pid = home.json("engine", "status")["pid"]
    assert os.readlink(f"/proc/{pid}/exe") == str(home.folder / "libexec/mayfly/mayfly-engine")
    home.sign()
    assert home.spawn(newer, "runs").wait() == 0
    assert home.json("engine", "status")["pid"] == pid and (home.path / "engine/engine.sock").exists()


def test_an_engine_of_an_earlier_protocol_is_waited_for(home):
    engine = other_version(home, 2)
    client = home.spawn(home.program, "runs", "--json")
    assert next_complaint(client).startswith(NOTICE)
    assert not (home.path / "engine/engine.sock").exists() and engine.poll() is None
    assert engine.communicate(timeout=PATIENCE) == (b"", b"")
    assert client.communicate(timeout=PATIENCE) == (b"[]\n", b"")


@pytest.mark.parametrize("verb", ["stop", "halt"])
def test_an_engine_that_is_leaving_can_still_be_stopped(home, verb):
    engine = other_version(home, 2)
    client = home.spawn(home.program, "runs")
    assert next_complaint(client).startswith(NOTICE)
    home.succeed("engine", verb)
    assert (engine.wait(PATIENCE), client.wait(PATIENCE)) == (-signal.SIGTERM, 0)


def test_an_engine_of_a_later_protocol_is_left_alone(home):
    engine = other_version(home, 126)
    refused = home.command("runs")
    assert refused.returncode == 1 and "start the new program" in refused.stderr
    assert (home.path / "engine/engine.sock").exists() and engine.poll() is None
