"""`mayfly run -t` and `mayfly replay`, on a real pty as a user's terminal."""

import fcntl
import json
import os
import re
import select
import signal
import struct
import termios
import time

import pytest

from harness import PATIENCE


class Window:
    """The far side of the user's terminal: it types, resizes, and keeps all that it is sent."""

    def __init__(self, columns=100, rows=30):
        self.ours, self.theirs = os.openpty()
        self.resize(columns, rows)
        self.modes = termios.tcgetattr(self.theirs)
        self.received = b""
        self.looked_at = 0

    def streams(self):
        return {"stdin": self.theirs, "stdout": self.theirs, "stderr": self.theirs, "start_new_session": True,
                "preexec_fn": lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)}

    def resize(self, columns, rows):
        fcntl.ioctl(self.ours, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def type(self, keys):
        os.write(self.ours, keys.encode())

    def expect(self, pattern):
        deadline = time.monotonic() + PATIENCE
        while not (found := re.compile(pattern.encode()).search(self.received, self.looked_at)):
            assert select.select([self.ours], [], [], max(deadline - time.monotonic(), 0))[0], self.received[-2000:]
            self.received += os.read(self.ours, 65536)
        self.looked_at = found.end()

    def drain(self):
        while select.select([self.ours], [], [], 0.1)[0]:
            self.received += os.read(self.ours, 65536)

    def is_as_it_was(self):
        return termios.tcgetattr(self.theirs) == self.modes


@pytest.fixture
def window():
    window = Window()
    yield window
    os.close(window.ours)
    os.close(window.theirs)


@pytest.fixture(scope="module")
def allowed(shared_home):
    return "-t", *shared_home.sign("terminal", terminal={"allow": True})


def test_bash_has_a_controlling_terminal_that_follows_the_window(shared_home, allowed, window):
    running = shared_home.start(*allowed, "bash", **window.streams())
    window.expect(r"destroyed in 2 min 30 s|destroyed in 150 s")
    window.expect(r"work\$ ")
    window.type("echo $TERM $(tty) $(stty size) >/dev/tty; tput setaf 1; echo é$((6*7))\r")
    window.expect(r"xterm-256color /dev/pts/0 30 100\r\n\x1b\[31mé42")

    window.type("sh -c 'trap \"stty size; exit\" WINCH; echo wait$((1+1)); while :; do sleep .1; done'\r")
    window.expect("wait2")
    window.resize(70, 20)
    window.expect("20 70")

    window.type("sh -c 'echo asleep$((1+1)); exec sleep 500'\r")
    window.expect("asleep2")
    window.type("\x1a")
    window.expect("Stopped")
    window.type("kill -9 %1; sh -c 'echo asleep$((1+2)); exec sleep 500'\r")
    window.expect("asleep3")
    window.type("\x03")
    window.expect(r"work\$ ")
    window.type("exit $(($? - 123))\r")
    window.expect(r"Exited 7\. No findings\. Cleanup proven")
    finished = running.finish()
    assert finished.ending() == (7, "FAILED", "PASS", True)
    assert window.is_as_it_was()

    moments = json.loads(shared_home.succeed("evidence", "cat", finished.result["recording_sha256"]))["moments"]
    assert [moments[at]["terminal"] for at in (0, -1)] == [{"columns": 100, "rows": 30}, {"columns": 70, "rows": 20}]


def test_the_python_prompt_and_a_full_screen_program(shared_home, allowed, window):
    program = shared_home.write("screen.py", """
import curses, os
os.unsetenv("LINES"), os.unsetenv("COLUMNS")  # set by readline, they would outrank the real size
def main(screen):
    screen.addstr(2, 3, "ready")
    while (key := screen.getkey()) != "q":
        screen.clear()
        screen.addstr(5, 10, f"{key} {screen.getmaxyx()}")
curses.wrapper(main)
""")
    running = shared_home.start(*allowed, "--input", program, "python3", **window.streams())
    window.expect(">>> ")
    window.type("6 * 7\r")
    window.expect("42")
    window.expect(">>> ")
    window.type("exec(open('/workspace/input/screen.py').read())\r")
    window.expect(r"\x1b\[\?1049h(?s:.*)ready")
    window.type("\x1bOA")
    window.expect(r"\x1b\[6;11HKEY_UP \(30, 100\)")
    window.resize(60, 15)
    window.expect(r"KEY_RESIZE \(15, 60\)")
    window.type("q")
    window.expect(r"\x1b\[\?1049l(?s:.*)>>> ")
    window.type("exit()\r")
    window.expect("Exited 0")
    assert running.finish().result["runtime"].startswith("python")


@pytest.mark.thorough
@pytest.mark.parametrize("name, prompt, line, leave", [("node", "> ", "6 * 7", ".exit"),
                                                       ("sh", r"\$ ", "echo $((6 * 7))", "exit")])
def test_the_other_prompts(shared_home, allowed, window, name, prompt, line, leave):
    running = shared_home.start(*allowed, name, **window.streams())
    window.expect(prompt)
    window.type(line + "\r")
    window.expect("42")
    window.type(leave + "\r")
    window.expect("Exited 0")
    assert running.finish().ending() == (0, "SUCCEEDED", "PASS", True)


HOSTILE = r"""
trap '' INT TERM
printf '\e]0;TITLE\a\e]52;c;Q0xJUA==\a\e]52;c;?\a\e[21t\e[3J\e[6n\e[?1049h\e[?1003h\e[?25l\e[32mdrawn'
sleep 1.5; echo later; sleep 500
"""


def assert_unharmed(window):
    assert not re.search(rb"\x1b\]|TITLE|Q0xJUA|\[21t|\[3J", window.received)
    for undone in (b"\x1b[?1049l", b"\x1b[?1003l", b"\x1b[?25h", b"\x1b[0m"):
        assert undone in window.received.rpartition(b"\x1b[32mdrawn")[2]
    assert window.is_as_it_was()


def test_a_hostile_tool_only_draws_both_live_and_in_a_replay(shared_home, allowed, window):
    running = shared_home.start(*allowed, shared_home.script(HOSTILE), **window.streams())
    window.expect("later")
    window.type("\x03\x1d\x1d\x1d")
    window.expect("Cancelled")
    finished = running.finish()
    assert finished.ending() == (130, "CANCELLED", "PASS", True)
    assert_unharmed(window)
    assert "\x1b]52;c;Q0xJUA==" in shared_home.succeed("replay", finished.result["id"], "--longest-pause", "0")

    window.received, window.looked_at = b"", 0
    started = time.monotonic()
    assert shared_home.spawn(shared_home.program, "replay", finished.result["id"], **window.streams()).wait() == 0
    assert time.monotonic() - started > 1.4
    window.drain()
    assert b"later" in window.received and b"\x1b[6n" not in window.received
    assert_unharmed(window)


def test_a_fatal_signal_leaves_the_terminal_as_it_was(shared_home, allowed, window):
    running = shared_home.start(*allowed, shared_home.script(HOSTILE), **window.streams())
    window.expect("drawn")
    assert not window.is_as_it_was()
    running.client.send_signal(signal.SIGUSR1)
    assert running.client.wait() == -signal.SIGUSR1
    window.drain()
    assert_unharmed(window)


def test_without_a_terminal_of_our_own_input_ends_and_output_is_whole(shared_home, allowed):
    finished = shared_home.run(*allowed, "-i", "bash", stdin=b"stty size; seq 20000 >&2\n")
    assert finished.ending() == (0, "SUCCEEDED", "PASS", True)
    assert b"24 80\r\n" + b"".join(b"%d\r\n" % number for number in range(1, 20001)) in finished.stdout


def test_the_policy_decides_and_init_brings_an_unchanged_starter_up_to_date(home):
    refused = home.run("-t", "bash")
    assert refused.ending()[:2] == (125, "REJECTED")
    assert b"does not allow a terminal" in refused.stderr and b"such as interactive" in refused.stderr

    # As an earlier Mayfly left it.
    earlier = home.json("policy", "show", "interactive") | {
        "version": 1, "terminal": {"allow": False}, "description": "Long sessions with forwarded input"}
    strict = home.json("policy", "show", "default") | {"version": 1, "runtimes": ["shell"]}
    home.succeed("engine", "stop")
    for path in (*(home.path / "evidence").iterdir(), *(home.path / "policies").iterdir()):
        path.unlink()
    home.succeed("policy", "sign", home.write("earlier.json", json.dumps(earlier)))
    home.succeed("policy", "sign", home.write("strict.json", json.dumps(strict)))
    assert b"Run `mayfly init`" in home.run("-t", "--policy", "interactive", "bash").stderr
    assert "a newer edition of interactive" in home.command("doctor").stdout
    home.succeed("init")
    assert home.json("policy", "show", "default") == strict
    raised = home.json("policy", "show", "interactive")
    assert (raised["version"], raised["terminal"]) == (2, {"allow": True})

    home.succeed("policy", "sign", home.write("own.json", json.dumps(earlier | {"version": 3})))
    home.succeed("init")
    assert home.json("policy", "show", "interactive") == earlier | {"version": 3}
