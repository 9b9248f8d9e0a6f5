"""`init` and `doctor`. tests/run has built the image once, as an ordinary user."""

import json
import os
import shutil
import signal
import socket
import stat

import pytest

from harness import IS_ROOT, PATIENCE, all_pids, hand_over, read_proc


def diagnoses(home, *wrapper):
    done = home.command("doctor", "--json", wrapper=wrapper)
    return done.returncode, {each["check"]: each for each in json.loads(done.stdout)}


def lend_image(home, destination):
    shutil.copytree(home.installation.root / "test-home/images", destination, copy_function=os.link)


def test_init_is_safe_to_repeat_and_its_keys_are_private(home):
    def state():
        return {path: path.read_bytes() for folder in ("keys", "policies") for path in (home.path / folder).iterdir()}

    before = state()
    home.succeed("init")
    assert state() == before
    keys = list((home.installation.root / "test-home/keys").glob("*.key"))
    assert len(keys) == 4 and {stat.S_IMODE(key.stat().st_mode) for key in keys} == {0o600}


def test_init_finishes_a_half_made_home_in_the_xdg_folders(empty_home):
    home = empty_home
    home.environment = {"HOME": str(home.folder), "XDG_CACHE_HOME": str(home.folder / "elsewhere")}
    data = home.folder / ".local/share/mayfly"
    shutil.copytree(home.installation.root / "test-home/keys", data / "keys")
    for name in ("log.key", "log.pub", "receipt.pub"):
        (data / "keys" / name).unlink()
    lend_image(home, data / "images")
    hand_over(home.folder, home.uid)

    home.succeed("init")
    assert home.shell("echo ran").lines() == ["ran"]
    assert (home.folder / ".config/mayfly/policies/default.jws").exists()
    assert (home.folder / "elsewhere/mayfly/templates").exists() and (data / "evidence/evidence.db").exists()


def test_an_interrupted_image_build_leaves_nothing_and_can_be_run_again(request):
    home = request.getfixturevalue("root_home" if IS_ROOT else "home")  # a user with subordinate ids
    home.path.joinpath("images").rename(home.folder / "images")
    with socket.create_server(("127.0.0.1", 0)) as mirror:
        url = f"http://127.0.0.1:{mirror.getsockname()[1]}/debian"
        mirror.settimeout(PATIENCE)
        client = home.spawn(home.program, "init", "--mirror", url)
        with mirror.accept()[0]:
            client.send_signal(signal.SIGINT)
            _, stderr = client.communicate(timeout=PATIENCE)
    assert client.returncode == 130 and b"running apt-get update" in stderr
    assert not any(url in read_proc(pid, "cmdline") for pid in all_pids())
    assert not (home.path / "images").exists()

    (home.work / "empty").mkdir()
    failed = home.command("init", "--mirror", f"copy://{home.work}/empty")
    assert failed.returncode == 1 and "mmdebstrap failed" in failed.stderr and "--mirror" in failed.stderr


def test_before_init_every_command_says_what_to_do(empty_home):
    for words in (["runs"], ["run", empty_home.script("true")], ["evidence", "verify"], ["doctor"]):
        done = empty_home.command(*words)
        assert done.returncode != 0 and "Run `mayfly init`." in done.stdout + done.stderr
    assert not empty_home.path.exists()


def test_doctor_on_a_working_home(home):
    status, found = diagnoses(home)
    assert (status, found["jail"]["status"], found["template"]["status"]) == (0, "ok", "ok")
    assert (found["kvm"]["status"] == "ok") == (home.shell("true").result["accelerator"] == "kvm")


def test_doctor_and_run_where_user_namespaces_are_off(home):
    wrapper = ["unshare", "--map-current-user", "--keep-caps", "sh", "-c",
               'echo 0 >/proc/sys/user/max_user_namespaces && exec setpriv --ambient-caps -all "$@"', "sh"]
    status, found = diagnoses(home, *wrapper)
    assert (status, found["jail"]["status"]) == (1, "problem")
    assert "namespace" in found["jail"]["detail"] and "user.max_user_namespaces" in found["jail"]["cure"]
    refused = home.command("run", home.script("echo ran"), wrapper=wrapper)
    assert (refused.returncode, refused.stdout) == (125, "") and "cannot make a jail" in refused.stderr


@pytest.mark.parametrize("device, warned", [("/swapfile", True), ("/dev/zram0", False)])
def test_doctor_without_kvm_and_with_swap(empty_home, device, warned):
    swaps = empty_home.write("swaps", f"Filename Type Size Used Priority\n{device} file 1024 0 -2\n")
    _, found = diagnoses(empty_home, "bwrap", "--bind", "/", "/", "--dev", "/dev", "--ro-bind", swaps, "/proc/swaps")
    assert found["kvm"]["status"] == "warning" and "no /dev/kvm" in found["kvm"]["detail"]
    assert "firmware" in found["kvm"]["cure"]
    assert (device in found["swap"]["detail"], "swapoff" in found["swap"]["cure"]) == (warned, warned)


def test_bad_settings_are_named(home):
    home.configure(tenant_concurency=3)
    done = home.command("runs")
    assert done.returncode == 1 and "engine.json" in done.stderr and "Did you mean tenant_concurrency?" in done.stderr
