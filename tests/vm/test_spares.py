"""Sandboxes that are made ahead of time: that a tool cannot tell, and that they are accounted for."""

import json
import signal
import time

import pytest

from harness import Process, payload_of, wait_until
from tiers import sampled

# Each prints all that it can learn of how it was started, then what is meant to differ, and then fails.
PROBES = {"py": """
import os, sys, time, random, signal, __main__
def proc(name): return open("/proc/self/" + name).read()
print(sys.argv, sys.orig_argv, dict(os.environ), sys.path, sys.flags, sorted(sys.modules), os.getcwd(), sys.executable)
print(__name__, __file__, __spec__, type(__loader__), sorted(vars(__main__)), sys._getframe().f_back)
print(repr(proc("cmdline")), repr(proc("environ")), proc("cgroup"), proc("limits"), sorted(os.listdir("/proc/self/fd")))
print([line for line in proc("status").splitlines() if line.startswith(
    ("Name", "Umask", "PPid", "TracerPid", "Uid", "Gid", "Groups", "Threads", "Sig", "Cap", "NoNew", "Seccomp"))])
print(sorted({line.split()[-1] for line in proc("maps").splitlines() if "/" in line}), sys.stdin.read())
print([line.split()[1:4] for line in proc("mounts").splitlines()], os.statvfs(".")[2:8])
print([sorted(os.listdir(folder)) for folder in ("/workspace", "/workspace/input", ".", "/tmp", "/run", "/home/tool")])
print([name for name in sorted(os.listdir("/sys/fs/cgroup")) if "." not in name])
print(time.time(), hash("x"), random.random(), os.uname().nodename, open("/proc/sys/kernel/random/boot_id").read())
def fail(): raise ValueError("as planned")
fail()
""", "js": """
const fs = require("fs"), proc = name => fs.readFileSync("/proc/self/" + name, "utf8");
const say = (...values) => console.log(JSON.stringify(values));
say(process.argv, process.execArgv, process.env, module.paths, require.main === module, __filename, process.cwd());
say(Object.keys(require.cache), process.moduleLoadList, Object.keys(globalThis), proc("cmdline"), proc("environ"));
say(proc("status").split("\\n").filter(line => /^(Name|PPid|TracerPid|Uid|Threads|Sig|Cap|Seccomp)/.test(line)));
say(Math.abs(performance.timeOrigin + performance.now() - Date.now()) < 1500, fs.readFileSync(0, "utf8"));
console.log(Date.now() / 1000, Math.random(), require("crypto").randomUUID());
throw new Error("as planned");
""", "sh": """
echo "$0" "$@" "$-" "$PPID"; env | sort; trap -p; grep -E '^(TracerPid|Sig[BIC])' </proc/$$/status; cat; echo
echo "$EPOCHREALTIME $SRANDOM"
no-such-command; exit 1
"""}


def was_started_ahead(home, run):
    facts = payload_of(home.succeed("evidence", "cat", run.result["isolation_sha256"]))["facts"]
    return next(fact["value"] for fact in facts if fact["name"] == "tool.started_ahead") == "true"


def events_of(home, run):
    trace = json.loads(home.succeed("evidence", "cat", run.result["trace_sha256"]))
    assert (trace["coverage"], trace["lost_events"]) == ("complete", 0)
    return sorted(json.dumps([event[key] for key in ("process", "parent", "act", "detail", "command", "start_up")]
                             + [event["subject"].rpartition("/")[2] if event["subject"].startswith("/proc")
                                else event["subject"]]) for event in trace["events"])


def vm_of(footprint):
    return next(Process(int(each["identity"].split()[0].removeprefix("pid=")))
                for each in payload_of(footprint["sighting"])["resources"] if each["role"] == "vm")


def with_a_spare(home, *policy):
    home.shell("true", *policy)
    home.wait_for_spares(1)
    (footprint,) = home.ledger()
    return footprint


@pytest.fixture
def home(home):
    home.configure(spares=2)
    return home


@pytest.mark.parametrize("extension", sampled(PROBES, "py"))
def test_a_tool_cannot_tell_how_it_was_started(home, extension):
    words = home.script(PROBES[extension], extension), *home.sign(), "-i", "--", "two words", "", "-f"
    runs = []
    for spares in range(3):
        home.wait_for_spares(spares)
        began = time.time()
        runs.append(run := home.run(*words, stdin=b"typed"))
        assert began - 1 < float(run.stdout.strip().splitlines()[-1].split()[0]) < time.time() + 1
    assert [(run.result["start"], was_started_ahead(home, run)) for run in runs] == [
        ("template", False), ("spare", False), ("spare", True)]

    def seen(run):
        return (run.ending(), run.stdout.strip().splitlines()[:-1], run.stderr.partition(b"mayfly: ")[0],
                run.result["findings"], run.result["usage"]["disk_bytes"], events_of(home, run))
    plain = seen(runs[0])
    assert plain[0] == (1, "FAILED", "PASS", True) and b"typed" in runs[0].stdout and plain[2]
    assert seen(runs[1]) == plain
    assert seen(runs[2]) == plain
    for values in zip(*(run.stdout.strip().splitlines()[-1].split() for run in runs)):
        assert len(set(values)) == 3

    home.wait_for_spares(2)
    other = home.run(*words, "another argument", stdin=b"")
    assert (other.result["start"], was_started_ahead(home, other)) == ("spare", False)
    home.succeed("engine", "stop")
    home.assert_clean()


@pytest.mark.parametrize("source", sampled(["caller", "policy", "script", "arguments"], "caller"))
def test_what_could_be_code_never_runs_ahead(home, source):
    early = {"BASH_ENV": "$(echo early)"}
    words = {"caller": lambda: (home.script("echo 1"), "--env", "BASH_ENV=" + early["BASH_ENV"]),
             "policy": lambda: (home.script("echo 1"), *home.sign(environment={"set": early})),
             "script": lambda: (home.script("#!/bin/bash -e\necho 1"),),
             "arguments": lambda: (home.script("console.log(1)", "js"), "--", "--env-file=/dev/null")}[source]()
    # Each run uses up the only spare, and one for the command itself would be the next to be made.
    for spares in (0, 1, 1):
        home.wait_for_spares(spares)
        run = home.run(*words)
    assert (run.lines(), run.result["start"], was_started_ahead(home, run)) == (["1"], "spare", False)


def test_a_spare_sleeps_in_the_ledger_and_serves_one_run_of_its_own_tenant_and_policy(home):
    policy = home.sign(tenants=["local", "other"], behaviour={"decoys": True}, network={"mode": "simulate"})
    footprint = with_a_spare(home, *policy)
    vm = vm_of(footprint)
    assert (footprint["purpose"], footprint["run_id"]) == ("spare", None)
    wait_until(vm.stopped, "the spare sleeps")

    run = home.shell("cat ~/.aws/credentials", *policy)
    assert (run.result["start"], run.result["sandbox_id"]) == ("spare", footprint["sandbox_id"]) and vm.ended()
    assert "high" in {finding["severity"] for finding in run.result["findings"]}
    assert home.log("sandbox.dedicated", run.result["id"])[0]["data"] == {"sandbox_id": footprint["sandbox_id"]}
    assert [each["phase"] for each in run.result["phases"]] == [
        "unpacking", "authorizing", "queue", "provisioning", "initializing", "running", "capture", "cleanup"]

    home.wait_for_spares(1)
    assert home.shell("true", *policy, "--tenant", "other").result["start"] == "template"
    assert home.shell("true").result["start"] == "template"


@pytest.mark.thorough
def test_node_has_finished_starting_before_its_run_begins(home):
    tool = home.script("console.log(performance.timeOrigin + performance.nodeTiming.environment)", "js")
    for spares in (1, 2):
        home.run(tool)
        home.wait_for_spares(spares)
    began = time.time()
    assert float(home.run(tool).stdout) / 1000 < began


def test_limits_hold_in_a_spare(home):
    words = home.script("import sys; b'x' * (int(input()) << 20)", "py"), "-i", *home.sign(limits={"memory_mib": 64})
    for spares in (1, 2):
        assert home.run(*words, stdin=b"40").lines() == []
        home.wait_for_spares(spares)
    run = home.run(*words, stdin=b"80")
    assert was_started_ahead(home, run) and (run.status, run.result["limit"]) == (137, "memory_mib")


@pytest.mark.parametrize("cause", sampled(["policy", "image", "replacement", "pause"], "image"))
def test_a_spare_that_no_run_could_take_is_gone_when_the_command_returns(home, cause):
    footprint = with_a_spare(home, *home.sign())
    vm = vm_of(footprint)
    image = home.json("policy", "show", "test")["image"]
    {"policy": lambda: home.succeed("policy", "revoke", "test", "--reason", "test"),
     "image": lambda: home.succeed("image", "revoke", image, "--reason", "test"),
     "replacement": lambda: home.sign(version=2),
     "pause": lambda: home.succeed("engine", "pause")}[cause]()
    assert vm.ended() and home.json("engine", "status")["spares_ready"] == 0
    assert home.log("sandbox.absent")[-1]["data"]["sandbox_id"] == footprint["sandbox_id"]
    home.assert_clean()


def test_a_dead_spare_is_proven_absent_and_the_run_gets_a_new_vm(home):
    footprint = with_a_spare(home)
    vm_of(footprint).send(signal.SIGKILL)
    run = home.shell("echo once")
    assert (run.lines(), run.result["start"]) == (["once"], "template")
    assert footprint["sandbox_id"] in [entry["data"]["sandbox_id"] for entry in home.log("sandbox.absent")]


def test_a_spare_ends_with_a_killed_engine(home):
    vm = vm_of(with_a_spare(home))
    home.engine().send(signal.SIGKILL)
    wait_until(vm.ended, "the spare has ended without the engine")
    home.engine()
    home.assert_clean()


def test_after_the_host_has_slept_a_run_has_the_right_time_and_a_new_interpreter(home):
    home.start_engine_with_fault("sleep-an-hour")
    tool = home.script("echo $EPOCHSECONDS")
    for spares in (1, 2):
        home.run(tool)
        home.wait_for_spares(spares)
    (home.path / "slept").touch()
    run = home.run(tool)
    assert (run.result["start"], was_started_ahead(home, run)) == ("spare", False)
    assert 3540 < int(run.stdout) - time.time() <= 3601


def test_there_are_no_more_spares_than_memory_allows(home):
    home.configure(spares=2, memory_mib=1500)
    tool = home.script("true")
    home.run(tool), home.run(tool)
    wait_until(lambda: "too little free memory" in (home.path / "engine/engine.log").read_text(), "one is turned down")
    wait_until(lambda: home.json("engine", "status")["spares_ready"] == 1, "the other is ready")
