"""Drives the real programs on disposable homes, for the VM tests and the benchmarks."""

import base64
import json
import os
import select
import shutil
import signal
import sqlite3
import subprocess
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

BUILD = Path(os.environ.get("MAYFLY_BUILD", Path(__file__).parents[2] / "build"))
IS_ROOT = os.geteuid() == 0
# Most users are not root, so a suite that is started by root runs the product as this id.
ORDINARY_UID = 65532 if IS_ROOT else os.geteuid()
PATIENCE = 180
LONGEST_PAUSE = 0.3


def wait_until(condition, what, pause=0.02):
    """The pause grows, since many conditions start a program each time, beside the VM that they wait for."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(pause)
        pause = min(pause * 1.1, LONGEST_PAUSE)
    return value


def payload_of(token):
    return json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))


def hand_over(path, uid):
    subprocess.run(["chown", "-hR", f"{uid}", path], check=True)


def read_proc(pid, name):
    try:
        return Path(f"/proc/{pid}/{name}").read_bytes().decode(errors="replace")
    except OSError:
        return ""


def all_pids():
    return [int(name) for name in os.listdir("/proc") if name.isdigit()]


class Process:
    """A process of the product under test, by a handle that cannot come to mean another."""

    def __init__(self, pid):
        self.pid = pid
        self.handle = os.fdopen(os.pidfd_open(pid))

    def send(self, number):
        try:
            signal.pidfd_send_signal(self.handle.fileno(), number)
        except ProcessLookupError:
            pass

    def ended(self):
        return bool(select.select([self.handle], [], [], 0)[0])

    def stopped(self):
        return read_proc(self.pid, "stat").rpartition(") ")[2].startswith("T")


class Installation:
    """A copy of the built programs and of the prepared home, where `uid` can reach them."""

    def __init__(self, uid=ORDINARY_UID, home="test-home"):
        self.uid = uid
        self.root = Path(tempfile.mkdtemp(prefix="mayfly-test-"))
        (self.root / "bin").mkdir()
        shutil.copy(BUILD / "bin/mayfly", self.root / "bin")
        subprocess.run(["cp", "-r", BUILD / "libexec", BUILD / "test-lib", self.root], check=True)
        subprocess.run(["cp", "-rT", BUILD / home, self.root / "test-home"], check=True)
        hand_over(self.root, uid)

    def remove(self):
        shutil.rmtree(self.root)


@dataclass
class Finished:
    status: int
    stdout: bytes
    stderr: bytes
    result: dict

    def states(self):
        return [change["state"] for change in self.result["states"]]

    def ending(self):
        return self.status, self.result["status"], self.result["outcome"], self.result["cleanup"]["absent"]

    def lines(self):
        assert self.ending() == (0, "SUCCEEDED", "PASS", True), self.stderr
        return self.stdout.decode().splitlines()


class Running:
    def __init__(self, home, client, task, result_file):
        self.home, self.client, self.task, self.result_file = home, client, task, result_file

    def record(self):
        return next((run for run in self.home.json("runs") if run["task_id"] == self.task), None)

    def wait_for_state(self, state):
        return wait_until(lambda: (run := self.record()) and run["state"] == state and run,
                          f"the run is {state}", pause=0.05)

    def read_line(self):
        assert select.select([self.client.stdout], [], [], PATIENCE)[0], "no output came"
        return self.client.stdout.readline()

    def process(self, role):
        resources = self.wait_for_state("RUNNING")["cleanup"]["resources"]
        identity = next(each["identity"] for each in resources if each["role"] == role)
        return Process(int(identity.split()[0].removeprefix("pid=")))

    def finish(self, stdin=None):
        stdout, stderr = self.client.communicate(stdin, timeout=PATIENCE)
        result = json.loads(self.result_file.read_text()) if self.result_file.exists() else None
        return Finished(self.client.returncode, stdout, stderr, result)


class Home:
    """A copy of the prepared home, and a working folder beside it."""

    def __init__(self, installation, prepared=True):
        self.installation = installation
        self.uid = installation.uid
        self.folder = Path(tempfile.mkdtemp(dir=installation.root))
        self.path = self.folder / "home"
        self.work = self.folder / "work"
        self.work.mkdir()
        self.clients = []
        self.versions = Counter()
        self.lock = threading.Lock()
        if prepared:
            self.path.mkdir()
            source = installation.root / "test-home"
            subprocess.run(["cp", "-r", *(source / name for name in ("keys", "policies", "evidence")),
                            self.path], check=True)
            # A spare would take a core from the other tests, and would count as something left.
            (self.path / "engine.json").write_text('{"spares": 0}')
        hand_over(self.folder, self.uid)
        if prepared:
            subprocess.run(["cp", "-al", source / "images", source / "cache", self.path], check=True)
        self.environment = {"MAYFLY_HOME": str(self.path), "PATH": os.defpath}

    def close(self):
        for client in self.clients:
            client.kill()
            client.wait()
        self.command("engine", "stop")

    def spawn(self, *words, **options):
        identity = {"user": self.uid, "group": self.uid, "extra_groups": []} if IS_ROOT else {}
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        client = subprocess.Popen(words, bufsize=0, **{"cwd": self.work, "env": self.environment, **identity,
                                                       **streams, **options})
        with self.lock:
            self.clients = [each for each in self.clients if each.returncode is None] + [client]
        return client

    @property
    def program(self):
        return self.installation.root / "bin/mayfly"

    def command(self, *words, wrapper=(), timeout=PATIENCE):
        client = self.spawn(*wrapper, self.program, *words)
        stdout, stderr = client.communicate(timeout=timeout)
        return subprocess.CompletedProcess(words, client.returncode, stdout.decode(), stderr.decode())

    def succeed(self, *words):
        done = self.command(*words)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def json(self, *words):
        return json.loads(self.succeed(*words, "--json"))

    def write(self, name, content, mode=0o644):
        path = self.work / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        path.chmod(mode)
        hand_over(self.work, self.uid)
        return name

    def configure(self, **settings):
        self.succeed("engine", "stop")
        (self.path / "engine.json").write_text(json.dumps({"spares": 0} | settings))

    def sign(self, name="test", limits=None, **fields):
        """Signs a variant of the default policy as the name's next version, and gives the options that choose it."""
        policy = self.json("policy", "show", "default") | {"name": name, "version": self.versions[name] + 1} | fields
        self.versions[name] = policy["version"]
        # Time is ample unless it is the subject, since a busy host slows an emulated guest.
        policy["limits"] |= {"wall_seconds": 150, "cpu_seconds": 150} | (limits or {})
        self.succeed("policy", "sign", self.write(f"{name}.policy", json.dumps(policy)))
        return "--policy", name

    def start(self, *words, **options):
        task = os.urandom(6).hex()
        result_file = self.folder / f"{task}.json"
        client = self.spawn(self.program, "run", "--task-id", task, "--result", result_file, *words, **options)
        return Running(self, client, task, result_file)

    def run(self, *words, stdin=None):
        return self.start(*words).finish(stdin)

    def script(self, text, extension="sh"):
        return self.write(f"tool-{os.urandom(4).hex()}.{extension}", text)

    def shell(self, text, *words):
        return self.run(self.script(text), *words)

    def python(self, text, *words):
        return self.run(self.script(text, "py"), *words)

    def start_waiting(self, *words):
        """A tool that has started, and ends when its stdin does."""
        running = self.start(self.script("echo started; read -r; exit 0"), "-i", *words)
        assert running.read_line() == b"started\n", running.finish()
        return running

    def engine(self):
        self.succeed("runs", "--limit", "1")
        return Process(self.json("engine", "status")["pid"])

    def start_engine_with_fault(self, fault):
        self.succeed("engine", "stop")
        root = self.installation.root
        environment = self.environment | {"LD_PRELOAD": str(root / "test-lib/faults.so"), "FAULT": fault}
        assert self.spawn(root / "libexec/mayfly/mayfly-engine", env=environment).wait() == 0
        return self.engine()

    def store(self):
        return closing(sqlite3.connect(self.path / "evidence/evidence.db", isolation_level=None, timeout=60))

    def log(self, kind=None, run_id=None):
        with self.store() as store:
            entries = [json.loads(row[0]) for row in store.execute("SELECT entry FROM log ORDER BY position")]
        return [entry for entry in entries
                if kind in (None, entry["kind"]) and run_id in (None, entry["run_id"])]

    def ledger(self):
        with self.store() as store:
            return [json.loads(row[0]) for row in store.execute("SELECT footprint FROM ledger")]

    def wait_for_spares(self, count):
        wait_until(lambda: count == 0 or self.json("engine", "status")["spares_ready"] >= count,
                   f"{count} spares are ready", pause=0.1)

    def alert_kinds(self):
        return [alert["kind"] for alert in self.json("alerts", "list")]

    def leftovers(self):
        """What remains of any jail that this home ever made, found without the product's help."""
        footprints = [entry["data"] for entry in self.log("sandbox.entered")]
        ids = {footprint["sandbox_id"] for footprint in footprints}
        texts = [read_proc(pid, "cmdline") for pid in all_pids()] + [read_proc("net", "unix")]
        texts += [resource["identity"] for footprint in footprints for resource in footprint["resources"]
                  if resource["kind"] == "cgroup" and os.path.exists(resource["identity"])]
        return [text for text in texts if any(sandbox in text for sandbox in ids)]

    def assert_clean(self):
        assert self.leftovers() == []
        assert self.ledger() == []
        assert self.json("evidence", "verify")["verified"]
