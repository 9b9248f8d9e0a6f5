"""A run behaves like running the script."""

import hashlib
import os
import pty
import re
import signal
import time

import pytest

from harness import wait_until
from tiers import thorough

MAIN_PATH = ["RECEIVED", "VALIDATED", "AUTHORIZED", "QUEUED", "PROVISIONING", "INITIALIZING", "RUNNING",
             "CAPTURING_OUTPUT", "VALIDATING_OUTPUT", "TERMINATING", "CLEANING", "VERIFYING_CLEANUP"]


def test_the_main_job(shared_home):
    home = shared_home
    home.write("data.csv", "name,amount\nada,2\nbo,40\n")
    home.write("report.py", """
import csv, pathlib
total = sum(int(row["amount"]) for row in csv.DictReader(open("/workspace/input/data.csv")))
pathlib.Path("/workspace/output/total.txt").write_text(f"{total}\\n")
print("total", total)
""")
    run = home.run("report.py", "--input", "data.csv", "--output", "out/")

    assert run.lines() == ["total 42"]
    assert run.stderr == b""
    assert (home.work / "out/total.txt").read_text() == "42\n"
    assert run.states() == MAIN_PATH + ["SUCCEEDED"]
    result = run.result
    assert result["artifacts"] == [{"path": "total.txt", "size": 3,
                                    "sha256": hashlib.sha256(b"42\n").hexdigest()}]
    assert re.fullmatch("[a-z0-9][a-z0-9-]{7,62}", result["id"])
    assert re.fullmatch(r"python 3\.13\.\d+", result["runtime"])
    assert (result["tenant"], result["exit_code"], result["limit"]) == ("local", 0, None)
    assert (result["start"], result["findings"], result["network"]) == ("template", [], [])
    assert home.json("show", result["id"]) == result == home.json("runs")[0]
    home.assert_clean()


@pytest.mark.parametrize("script, status", [("exit 7", 7), thorough("kill -SEGV $$", 139)])
def test_a_failing_tool_gives_its_own_status_and_still_passes(shared_home, script, status):
    run = shared_home.shell(script)
    assert run.ending() == (status, "FAILED", "PASS", True)
    assert run.result["exit_code"] == status


def test_output_is_complete_and_byte_exact_when_the_tool_exits_at_once(shared_home):
    run = shared_home.python("""
import os
data = bytes(range(256)) * 1024
os.write(2, data[::-1]); os.write(1, data); os._exit(0)
""")
    data = bytes(range(256)) * 1024
    assert (run.status, run.stdout, run.stderr) == (0, data, data[::-1])


def test_arguments_and_environment_arrive_exactly(shared_home):
    arguments = [b"two words", b"", b"--policy", b"--", b"[a,b]", b"$(id)'\"", b"\xff\n", "é".encode()]
    run = shared_home.shell(r'printf "%s\0" "$@"; cat /proc/$$/environ',
                            "--env", "A=b=c", "--env", "EMPTY=", "--env", "LIST=[x,y]", "--", *arguments)
    assert run.stdout.split(b"\0")[:-1] == arguments + [
        b"A=b=c", b"EMPTY=", b"HOME=/home/tool", b"LANG=C.UTF-8", b"LIST=[x,y]",
        b"PATH=/usr/local/bin:/usr/bin:/bin", b"PYTHONUNBUFFERED=1", b"USER=tool"]


def test_stdin_is_empty_unless_forwarded(shared_home):
    data = os.urandom(3_000_000)
    tool = shared_home.script("sha256sum")
    for words, expected in (((), b""), (("-i",), data)):
        assert shared_home.run(tool, *words, stdin=data).lines() == [hashlib.sha256(expected).hexdigest() + "  -"]


def test_a_tool_may_ignore_its_stdin(shared_home):
    assert shared_home.run(shared_home.script("echo done"), "-i", stdin=bytes(8_000_000)).lines() == ["done"]


def test_output_and_input_are_live(shared_home):
    running = shared_home.start(shared_home.script("print('name?'); print('hello', input())", "py"), "-i")
    assert running.read_line() == b"name?\n"
    live = running.record()
    assert (live["state"], live["status"]) == ("RUNNING", None)
    assert running.finish(b"you\n").lines() == ["hello you"]


def test_a_terminal_gets_colour_and_no_other_control(shared_home):
    ours, theirs = pty.openpty()
    tool = shared_home.script(r"printf '\e[31mred\e]0;title\a\e[2J'")
    running = shared_home.start(tool, stdout=theirs, stderr=theirs)
    assert running.finish().status == 0
    shown = os.read(ours, 4096)
    assert shown.startswith(b"\x1b[31mred\\x1b]0;title\\x07\\x1b[2J\x1b[0m\r\n")
    assert b"Exited 0. No findings. Cleanup proven." in shown


def test_a_timeout_ends_a_tool_that_ignores_sigterm_and_keeps_its_artifacts(shared_home):
    home = shared_home
    policy = home.sign(limits={"wall_seconds": 3, "grace_seconds": 1})
    run = home.shell("trap '' TERM; echo so far >/workspace/output/partial; echo begun; sleep 1000",
                     *policy, "--output", "so-far")
    assert run.ending() == (124, "TIMED_OUT", "PASS", True)
    assert (run.stdout, run.result["exit_code"], run.result["limit"]) == (b"begun\n", None, "wall_seconds")
    assert run.states() == MAIN_PATH[:7] + ["TIMED_OUT"] + MAIN_PATH[7:] + ["TIMED_OUT"]
    assert run.result["usage"]["wall_ms"] >= 4000
    assert (home.work / "so-far/partial").read_text() == "so far\n"


@pytest.mark.parametrize("how", ["ctrl-c", "cancel"])
def test_cancelling_gives_the_tool_its_grace(shared_home, how):
    home = shared_home
    policy = home.sign(limits={"grace_seconds": 30})
    running = home.start(home.script("trap 'echo tidied; exit' TERM; echo; while :; do sleep 1; done"), *policy)
    running.read_line()
    if how == "ctrl-c":
        running.client.send_signal(signal.SIGINT)
    else:
        assert home.json("cancel", running.record()["id"])["status"] == "CANCELLED"
    run = running.finish()
    assert (run.ending(), run.stdout) == ((130, "CANCELLED", "PASS", True), b"tidied\n")
    home.assert_clean()


def test_cancelling_before_the_tool_starts(shared_home):
    home = shared_home
    running = home.start(home.script("echo ran"), *home.sign(vm={"require_cold_boot": True}))
    running.wait_for_state("PROVISIONING")
    running.client.send_signal(signal.SIGINT)
    run = running.finish()
    assert (run.ending(), run.stdout) == ((130, "CANCELLED", "ERROR", True), b"")
    home.assert_clean()


def test_a_client_that_vanishes_cancels_its_run(shared_home):
    home = shared_home
    running = home.start(home.script("echo started; sleep 1000"))
    running.read_line()
    running.client.kill()
    record = wait_until(lambda: (run := running.record())["status"] and run, "the run ends")
    assert (record["status"], record["reason"]) == ("CANCELLED", "its client went away")
    home.assert_clean()


def test_a_client_that_does_not_read_cannot_delay_the_deadline(shared_home):
    home = shared_home
    policy = home.sign(limits={"wall_seconds": 4, "grace_seconds": 0})
    running = home.start(home.script("head -c 900000 /dev/zero; sleep 1000"), *policy)
    wait_until(lambda: (running.record() or {}).get("status") == "TIMED_OUT", "the run times out", pause=0.2)
    assert len(running.finish().stdout) == 900000


def test_stopping_the_engine_ends_its_runs_and_leaves_no_process(home):
    running = home.start_waiting()
    processes = [home.engine()] + [running.process(role) for role in ("launcher", "keeper", "supervisor", "vm")]
    home.succeed("engine", "stop")
    assert [process.ended() for process in processes] == [True] * 5
    assert running.finish().ending() == (130, "CANCELLED", "PASS", True)
    assert home.json("engine", "status")["pid"] is None
    home.assert_clean()


def test_first_clients_share_one_engine_which_exits_when_idle(home):
    home.configure(idle_seconds=2)
    clients = [home.spawn(home.program, "runs") for _ in range(6)]
    assert [client.wait() for client in clients] == [0] * 6
    engine = home.engine()
    wait_until(engine.ended, "the idle engine exits")
    assert (home.path / "engine/engine.log").read_text().count("started") == 1


@pytest.mark.parametrize("start", ["template", thorough("cold")])
def test_two_runs_share_nothing_and_have_the_hosts_clock(shared_home, start):
    home = shared_home
    policy = home.sign(vm={"require_cold_boot": start == "cold"})
    tool = home.script("""
        od -An -N16 -tx8 /dev/urandom; cat /proc/sys/kernel/random/boot_id /etc/hostname; echo $SRANDOM
        echo $EPOCHREALTIME
        find . /tmp /var/tmp /dev/shm ~ /workspace/output -mindepth 1; pgrep sleep
        touch mark /tmp/mark /var/tmp/mark /dev/shm/mark ~/mark /workspace/output/mark
        setsid sleep 1000 &""")
    seen = []
    for _ in range(2):
        running = home.start(tool, *policy)
        identity = [running.read_line() for _ in range(4)]
        guest_time = float(running.read_line())
        assert -5 < guest_time - time.time() < 0.5
        run = running.finish()
        assert (run.lines(), run.result["start"]) == ([], start)
        seen.append(identity)
    assert [first == second for first, second in zip(*seen)] == [False] * 4


def test_a_slow_reader_gets_all_the_output_even_if_the_engine_has_stopped(home):
    running = home.start(home.script("seq 150000"))
    running.wait_for_state("SUCCEEDED")
    home.succeed("engine", "stop")
    assert running.finish().lines() == [str(number) for number in range(1, 150001)]
    assert home.json("engine", "status")["pid"] is None
