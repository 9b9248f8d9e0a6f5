"""What the guest's kernel records of a tool, and the files that a tool drops."""

import hashlib
import json
import subprocess

import pytest

from harness import payload_of

STATIC_TOOL = r"""
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(void)
{
    syscall(SYS_open, "/etc/debian_version", O_RDONLY);
    syscall(SYS_creat, "/tmp/static", 0600);
    return syscall(SYS_unlink, "/tmp/static");
}
"""


class Trace:
    def __init__(self, home, run):
        self.run = run
        self.whole = json.loads(home.succeed("evidence", "cat", run.result["trace_sha256"]))
        self.events = self.whole["events"]

    def of(self, act, process=None):
        return [(event["subject"], event["detail"]) for event in self.events
                if event["act"] == act and process in (None, event["process"])]

    def process_running(self, word):
        return next(event["process"] for event in self.events if word in event["command"][:1])

    def coverage(self):
        return self.whole["coverage"], self.whole["gap"], self.whole["lost_events"]


def isolation_fact(home, run, name):
    from_record = payload_of(home.succeed("evidence", "cat", run.result["isolation_sha256"]))["facts"]
    return next((fact["value"], fact["source"]) for fact in from_record if fact["name"] == name)


@pytest.fixture(scope="module")
def patient(shared_home):
    return shared_home.sign("patient")


@pytest.fixture(scope="module")
def languages(shared_home, patient):
    """A shell script that runs Python, Node and a static binary."""
    subprocess.run(["gcc", "-static", "-x", "c", "-o", shared_home.work / "static", "-"], input=STATIC_TOOL.encode(),
                   check=True)
    run = shared_home.shell("""
        read -r < /etc/debian_version; echo > /tmp/shell
        python3 -c 'import os; open("/etc/debian_version"); open("/tmp/python", "w"); os.remove("/tmp/python")'
        node -e 'fs.readFileSync("/etc/debian_version"); fs.promises.writeFile("/tmp/node", "").then(
            () => fs.promises.unlink("/tmp/node"))'
        cp ../input/static . && chmod 755 static && ./static '' $'two\\e words'
        (sh -c 'kill -9 $$'; exit 3) 2>/dev/null
        exit 0
        """, "--input", "static", *patient)
    assert run.lines() == []
    return Trace(shared_home, run)


@pytest.mark.parametrize("program, file", [("python3", "/tmp/python"), ("node", "/tmp/node"),
                                           ("./static", "/tmp/static")])
def test_each_act_is_tied_to_its_process_in_any_language(languages, program, file):
    process = languages.process_running(program)
    assert ("/etc/debian_version", "") in languages.of("read", process)
    assert languages.of("write", process) == [(file, "created")]
    assert languages.of("delete", process) == [(file, "")]
    assert languages.of("exit", process) == [("", "status 0")]


def test_the_process_tree_has_command_lines_and_endings(shared_home, languages):
    parents = {event["process"]: event["parent"] for event in languages.events if event["act"] == "fork"}
    assert list(parents) == list(range(1, 9)), "threads are not processes"
    killed = languages.process_running("sh")
    assert (parents[1], parents[parents[killed]]) == (0, 1)
    assert languages.of("exit", killed) + languages.of("exit", parents[killed]) == [("", "signal 9"), ("", "status 3")]
    static = next(event for event in languages.events if event["command"][:1] == ["./static"])
    assert (static["subject"], static["command"]) == ("/workspace/work/static", ["./static", "", "two\\x1b words"])
    assert languages.of("write", 1) == [("/tmp/shell", "created")], "bash also tries /dev/tty, and fails"
    assert languages.of("write", parents[killed]) == [("/dev/null", "")]
    assert languages.coverage() == ("complete", None, 0)
    assert isolation_fact(shared_home, languages.run, "tool.trace") == ("on", "guest-reported")
    assert languages.run.result["dropped_files"] == [], "the policy does not ask for them"


def test_start_up_is_marked(languages):
    python = languages.process_running("python3")
    unmarked = [event["subject"] for event in languages.events
                if (event["process"], event["act"], event["start_up"]) == (python, "read", False)]
    assert [path for path in unmarked if not path.startswith("/proc/")] == ["/workspace/work", "/etc/debian_version"]
    assert len(languages.of("read", python)) > 10


@pytest.fixture(scope="module")
def evasive(shared_home, patient):
    run = shared_home.python("""if True:
        import contextlib, ctypes, os, threading
        os.symlink("/etc/issue", "link"); open("link")
        os.open("../etc/./fstab", os.O_RDONLY, dir_fd=os.open("/usr", os.O_PATH))
        open(f"/proc/self/fd/{os.open('/etc/shells', os.O_PATH)}")
        threading.Thread(target=open, args=["/etc/profile"]).start()
        for _ in range(1000):
            open("/etc/motd").close()

        os.chdir("/dev/shm"); os.mkdir("d"); open("d/a", "w"); open("d/a", "r+"); os.truncate("d/a", 1)
        os.chmod("d/a", 0o700); os.link("d/a", "b"); os.rename("b", "c"); os.remove("d/a"); os.rmdir("d")
        for attempt in (lambda: os.remove("missing"), lambda: os.rmdir("c"), lambda: open("/etc/shadow"),
                        lambda: open("../../etc/new", "w"), lambda: os.setuid(0), lambda: os.kill(1, 9),
                        lambda: os.mkdir("x", dir_fd=os.open("/usr", os.O_PATH)),
                        lambda: os.fchown(os.open("c", os.O_RDONLY), 0, 0),
                        lambda: open("/sys/kernel/tracing/tracing_on", "w"),
                        lambda: open("/proc/sys/kernel/ftrace_enabled", "w"),
                        lambda: open("/sys/fs/cgroup/cgroup.procs", "w")):
            with contextlib.suppress(OSError):
                attempt()
        libc = ctypes.CDLL(None)
        bpf, finit_module, io_uring_setup = 321, 313, 425
        print(libc.mount(b"x", b"/tmp", b"tmpfs", 0, 0), libc.ptrace(16, 1, 0, 0), libc.syscall(bpf, 0, 0, 0),
              libc.syscall(finit_module, 0, b"", 0), libc.syscall(io_uring_setup, 1, bytes(120)))

        os.chdir("/tmp")
        for _ in range(30):
            os.mkdir("n" * 200); os.chdir("n" * 200)
        open("deep", "w")
        memory = os.memfd_create("hidden")
        os.write(memory, open("/usr/bin/true", "rb").read())
        os.execve(memory, ["innocent", "x" * 10000], {})
        """, *patient)
    assert run.lines() == ["-1 -1 -1 -1 -1"]
    return Trace(shared_home, run)


def test_no_way_of_naming_a_file_hides_it(evasive):
    for path in ("/etc/issue", "/etc/fstab", "/etc/shells", "/etc/profile", "/etc/motd"):
        assert evasive.of("read", 1).count((path, "")) == 1, path
    deep = evasive.of("write")[-1][0]
    assert deep.startswith("/…/nnn") and deep.endswith("n/deep")


def test_changes_are_recorded_only_if_they_happened(evasive):
    assert [(event["act"], event["subject"].removeprefix("/dev/shm/"), event["detail"]) for event in evasive.events
            if event["subject"].startswith("/dev/shm/")] == [
        ("write", "d", "folder"), ("write", "d/a", "created"), ("write", "d/a", ""), ("read", "d/a", ""),
        ("write", "d/a", "truncated"), ("write", "d/a", "mode 700"), ("write", "b", "link to /dev/shm/d/a"),
        ("delete", "b", "moved to /dev/shm/c"), ("write", "c", "moved from /dev/shm/b"), ("delete", "d/a", ""),
        ("delete", "d", "folder"), ("refused", "c", "fchown: Operation not permitted")]
    assert ("/workspace/work/link", "symbolic link to /etc/issue") in evasive.of("write")


def test_attempts_to_switch_it_off_are_refused_and_recorded(evasive):
    denied, forbidden, read_only = "Permission denied", "Operation not permitted", "Read-only file system"
    assert evasive.of("refused") == [
        ("/etc/shadow", f"read: {denied}"), ("/etc/new", f"write: {read_only}"), ("setuid", f"setuid: {forbidden}"),
        ("kill", f"kill: {forbidden}"), ("/usr/x", f"mkdirat: {read_only}"), ("/dev/shm/c", f"fchown: {forbidden}"),
        ("/sys/kernel/tracing/tracing_on", f"write: {denied}"), ("/proc/sys/kernel/ftrace_enabled", f"write: {denied}"),
        ("/sys/fs/cgroup/cgroup.procs", f"write: {denied}"), ("/tmp", f"mount: {forbidden}"),
        *((call, f"{call}: {forbidden}") for call in ("ptrace", "bpf", "finit_module"))]
    last = [event for event in evasive.events if event["act"] == "execute"][-1]
    assert (last["subject"], last["command"][0], last["command"][-1]) == ("/memfd:hidden", "innocent", "…")
    assert evasive.coverage() == ("complete", None, 0)


def test_a_flood_is_counted_and_hides_neither_a_decoy_nor_a_program(shared_home):
    policy = shared_home.sign("flooded", behaviour={"trace_events": 200, "decoys": True})
    run = shared_home.python("""if True:
        import os
        os.rename("/home/tool/.aws", "/home/tool/plain")
        for number in range(3000):
            open(str(number), "w").close()
        for _ in range(30):
            os.fork() or os._exit(0)
        open("/home/tool/plain/credentials")
        os.system("/usr/bin/true")
        """, *policy)
    assert run.lines() == []
    trace = Trace(shared_home, run)
    coverage, gap, lost = trace.coverage()
    assert coverage == "partial" and "trace_events" in gap
    assert len(trace.events) <= 240 and lost + len(trace.of("write")) >= 3000
    assert ("/home/tool/.aws/credentials", "as /home/tool/plain/credentials") in trace.of("read")
    assert ("/usr/bin/true", "") in trace.of("execute")


def test_a_tool_that_is_stopped_keeps_its_whole_trace(shared_home):
    run = shared_home.shell("trap '' TERM; : > /tmp/early; sleep 100",
                            *shared_home.sign("brief", limits={"wall_seconds": 3, "grace_seconds": 0}))
    trace = Trace(shared_home, run)
    assert (run.result["status"], trace.coverage()) == ("TIMED_OUT", ("complete", None, 0))
    assert ("/tmp/early", "created") in trace.of("write") and trace.of("exit", 1) == [("", "signal 9")]


def test_an_untraced_run_says_so(shared_home):
    run = shared_home.shell("cat /etc/issue", *shared_home.sign("untraced", behaviour={"trace": False}))
    trace = Trace(shared_home, run)
    assert (trace.events, trace.coverage()) == ([], ("not-traced", "the policy turns tracing off", 0))
    assert isolation_fact(shared_home, run, "tool.trace")[0] == "off: the policy turns tracing off"


def test_dropped_files_are_kept_bounded_and_inert(shared_home):
    policy = shared_home.sign("keeping", limits={"artifact_bytes": 100_000},
                              behaviour={"decoys": True, "keep_dropped_files": True})
    run = shared_home.shell("""
        for folder in . /tmp /var/tmp /dev/shm ~; do echo "in $folder" > "$folder/dropped"; done
        chmod 0 /tmp/dropped; echo report > ../output/report; : > /tmp/gone; rm /tmp/gone
        echo changed > ~/.aws/credentials; ln -s /etc/shadow /tmp/link; truncate -s 1G /tmp/huge
        """, "--output", "out", *policy)
    assert run.lines() == []
    result = run.result
    dropped = {file["path"]: file["sha256"] for file in result["dropped_files"]}
    assert set(dropped) == {"/home/tool/.aws/credentials", *(f"{folder}/dropped" for folder in (
        "/workspace/work", "/tmp", "/var/tmp", "/dev/shm", "/home/tool"))}
    assert [file["path"] for file in result["omitted_dropped_files"]] == ["/tmp/huge", "/tmp/link"]
    assert (result["limits_reached"], result["rejected_artifacts"]) == ([], [])
    assert [path.name for path in (shared_home.work / "out").iterdir()] == ["report"]

    digest = dropped["/tmp/dropped"]
    assert digest == hashlib.sha256(b"in /tmp\n").hexdigest()
    assert shared_home.succeed("evidence", "cat", digest) == "in /tmp\n"
    assert payload_of(result["receipts"]["execution"])["dropped_files"] == result["dropped_files"]
    assert [each["id"] for each in shared_home.json("runs", f"hash:{digest}")] == [result["id"]]
    dossier = shared_home.json("evidence", "show", result["id"])
    assert dossier["verified"]
    assert [link["name"] for link in dossier["chain"] if link["kind"] == "dropped file"] == list(dropped)
    shared_home.assert_clean()
