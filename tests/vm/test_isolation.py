"""What the VM and its jail can reach."""

import os
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from harness import Home, payload_of, read_proc, wait_until

JAILED = ("keeper", "supervisor", "vm")


@pytest.fixture(scope="module", params=["installation", "root_installation"])
def either_home(request):
    """An ordinary user's and root's. Its engine is started by a client that has a variable to leak."""
    with closing(Home(request.getfixturevalue(request.param))) as home:
        home.environment["PLANTED"] = "secret"
        yield home


def test_the_vm_has_no_network_device_and_no_host_folder(shared_home):
    home = shared_home
    run = home.shell("""
        ls /sys/class/net
        cat /sys/bus/virtio/devices/*/device | sort | uniq -c | xargs
        awk '{print $3}' /proc/mounts | sort -u | xargs
        ls /sys/bus/pci/devices | wc -l""")
    console, block = "0x0003", "0x0002"
    assert run.lines() == ["lo", f"4 {block} 1 {console}",
                           "cgroup2 devpts devtmpfs erofs ext4 proc sysfs tmpfs tracefs", "0"]


def test_the_guests_kernel_starts_no_program_of_the_image(shared_home):
    home = shared_home
    run = home.shell('cd /proc/sys/kernel; for name in modprobe core_pattern; do echo "$name=$(cat $name)"; done')
    assert run.lines() == ["modprobe=", "core_pattern=core"]


def test_the_tool_is_unprivileged(shared_home):
    home = shared_home
    run = home.shell("grep -E '^(Uid|Gid|CapBnd|NoNewPrivs|Seccomp):' /proc/self/status | xargs; id -un",
                     *home.sign(identity={"uid": 2345, "gid": 3456}))
    assert run.lines() == ["Uid: 2345 2345 2345 2345 Gid: 3456 3456 3456 3456 CapBnd: 0000000000000000 "
                           "NoNewPrivs: 1 Seccomp: 2", "tool"]


def test_the_jail_sees_none_of_the_users_files_and_is_never_root(either_home):
    home = either_home
    running = home.start_waiting()
    for process in [running.process(role) for role in ("launcher", *JAILED)]:
        ids = [line.split()[1:] for line in read_proc(process.pid, "status").splitlines()
               if line.startswith(("Uid:", "Gid:", "Groups:"))]
        assert "0" not in sum(ids, [])
        assert "PLANTED" not in read_proc(process.pid, "environ")
        held = [os.readlink(path) for path in Path(f"/proc/{process.pid}/fd").iterdir()]
        assert [path for path in held if str(home.folder) in path and "/images/" not in path] == []

    jail = Path(f"/proc/{running.process('vm').pid}/root")
    assert set(os.listdir(jail)) - {running.record()["sandbox_id"]} == {
        "attached", "bin", "dev", "etc", "lib", "lib64", "libexec", "mayfly", "proc", "sbin", "share", "sys",
        "tmp", "usr"}
    assert sorted(os.listdir(jail / "etc")) == ["group", "ld.so.cache", "passwd"]
    assert "local" not in os.listdir(jail / "usr")
    assert running.finish().status == 0


def test_nothing_in_the_jail_can_alter_the_image_the_template_or_the_payload(either_home):
    if os.geteuid() != 0:
        pytest.skip("acting as the jail's user needs root")
    running = either_home.start_waiting()
    vm = running.process("vm")
    uid = read_proc(vm.pid, "status").split("Uid:")[1].split()[0]
    attempts = """for name in root.erofs kernel ram devices payload layer scratch; do
                    chmod u+w /attached/$name
                    printf x | dd of=/attached/$name conv=notrunc && echo $name
                  done"""
    written = subprocess.run(["nsenter", "-t", str(vm.pid), "-m", "-p", "-r", "-S", uid, "-G", uid,
                              "sh", "-c", attempts], capture_output=True, text=True)
    running.finish()
    assert written.stdout == "scratch\n", written.stderr


def test_the_records_say_what_was_in_force_and_who_saw_it(either_home):
    home = either_home
    result = home.shell("true").result
    facts = {}
    for digest in (result["isolation_sha256"], result["egress_sha256"]):
        facts |= {fact["name"]: (fact["value"], fact["source"])
                  for fact in payload_of(home.succeed("evidence", "cat", digest))["facts"]}
    assert facts["jail.host_uid"] == (str(home.uid or 65533), "host-observed")
    assert facts["vm.network_devices"] == ("0", "host-observed")
    assert facts["tool.memory_bytes"] == (str(512 << 20), "guest-reported")
    assert facts["guest.interfaces"] == ("lo", "guest-reported")
    has_cgroup = any(resource["kind"] == "cgroup" for resource in result["cleanup"]["resources"])
    assert ("host-cgroup" in facts["host.limit_layers"][0]) == has_cgroup
    home.assert_clean()


def test_the_engine_serves_only_its_own_user(home):
    if os.geteuid() != 0:
        pytest.skip("a second user needs root")
    home.engine()
    stranger = subprocess.run([home.program, "runs"], env=home.environment, capture_output=True, text=True)
    assert stranger.returncode == 1 and "another user" in stranger.stderr
    log = home.path / "engine/engine.log"
    wait_until(lambda: "another user (uid 0)" in log.read_text(), "the engine has refused it too")


@pytest.mark.thorough  # as ST-16
def test_a_changed_image_is_refused_before_boot_even_by_an_engine_that_had_hashed_it(home):
    assert home.shell("true").status == 0
    [kernel] = home.path.glob("images/*/kernel")
    content = bytearray(kernel.read_bytes())
    content[-1] ^= 1
    kernel.unlink()  # it is a hard link to the other homes' copy
    kernel.write_bytes(content)
    run = home.shell("true")
    assert run.ending() == (125, "REJECTED", "FAIL", True)
    assert b"kernel differs from its pinned digest" in run.stderr


def test_a_changed_template_is_not_used(home):
    first = home.shell("true").result
    home.succeed("engine", "stop")
    for state in home.path.glob("cache/templates/*/devices"):
        content = state.read_bytes()
        state.unlink()
        state.write_bytes(content + b"x")
    second = home.shell("true").result
    digests = [payload_of(run["receipts"]["execution"])["template_sha256"] for run in (first, second)]
    assert (second["status"], second["start"]) == ("SUCCEEDED", "template") and digests[0] != digests[1]
