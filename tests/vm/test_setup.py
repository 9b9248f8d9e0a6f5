"""`init` and `doctor`. tests/run has built the image once, as an ordinary user."""

import hashlib
import http.server
import json
import os
import shutil
import signal
import socket
import stat
import threading
from datetime import datetime, timedelta, timezone

import jwt
import pytest

from harness import IS_ROOT, PATIENCE, all_pids, hand_over, payload_of, read_proc


def diagnoses(home, *wrapper, options=()):
    done = home.command("doctor", "--json", *options, wrapper=wrapper)
    return done.returncode, {each["check"]: each for each in json.loads(done.stdout)}


def host_with(home, files, *options):
    """A wrapper in whose namespaces these files have this content, and there is no network."""
    binds = [word for path, text in files.items() for word in ("--ro-bind", home.write(path[1:], text), path)]
    return "bwrap", "--bind", "/", "/", "--dev", "/dev", "--unshare-net", *options, *binds


def account(home):
    return {"/etc/passwd": f"ada:x:{home.uid}:4242::/:/bin/false\n"}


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
    assert "mirror" not in found
    assert (found["kvm"]["status"] == "ok") == (home.shell("true").result["accelerator"] == "kvm")


def test_doctor_and_run_where_user_namespaces_are_off(home):
    wrapper = ["unshare", "--map-current-user", "--keep-caps", "sh", "-c",
               'echo 0 >/proc/sys/user/max_user_namespaces && exec setpriv --ambient-caps -all "$@"', "sh"]
    status, found = diagnoses(home, *wrapper)
    assert (status, found["jail"]["status"]) == (1, "problem")
    assert "namespace" in found["jail"]["detail"] and "user.max_user_namespaces" in found["jail"]["cure"]
    refused = home.command("run", home.script("echo ran"), wrapper=wrapper)
    assert (refused.returncode, refused.stdout) == (125, "") and "cannot make a jail" in refused.stderr


@pytest.mark.parametrize("setting, value, cure", [
    ("apparmor_restrict_unprivileged_userns", 1, "apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict"),
    ("unprivileged_userns_clone", 0, "sysctl kernel.unprivileged_userns_clone=1"),
    ("apparmor_restrict_unprivileged_userns", 0, "most containers")])
def test_doctor_and_init_where_user_namespaces_are_refused(empty_home, setting, value, cure):
    settings = {setting: value, "overflowuid": 65534, "overflowgid": 65534}
    wrapper = host_with(empty_home, {f"/proc/sys/kernel/{name}": f"{number}\n" for name, number in settings.items()},
                        "--unshare-user", "--disable-userns", "--tmpfs", "/proc/sys/kernel")
    _, found = diagnoses(empty_home, *wrapper)
    assert found["jail"]["status"] == "problem" and cure in found["jail"]["cure"]
    assert cure in empty_home.command("init", wrapper=wrapper).stderr


@pytest.mark.parametrize("flags, cure", [("fpu", "(VT-x or AMD-V) in the firmware"), ("fpu hypervisor", "nested"),
                                         ("vmx hypervisor", "modprobe kvm_intel"), ("fpu svm", "modprobe kvm_amd")])
def test_doctor_without_kvm(empty_home, flags, cure):
    _, found = diagnoses(empty_home, *host_with(empty_home, {"/proc/cpuinfo": f"flags\t\t: {flags}\n"}))
    assert found["kvm"]["status"] == "warning" and "no /dev/kvm" in found["kvm"]["detail"]
    assert cure in found["kvm"]["cure"]


@pytest.mark.parametrize("mode, members, cure", [(0o600, "", "chmod 660"), (0o660, "bob", "adduser"),
                                                 (0o660, "bob,ada", "after this session began")])
def test_doctor_where_kvm_is_closed(empty_home, mode, members, cure):
    groups = "".join(f"kvm:x:{gid}:{members}\n" for gid in (65534, os.getegid()))
    wrapper = host_with(empty_home, account(empty_home) | {"/etc/group": groups, "/dev/kvm": ""})
    (empty_home.work / "dev/kvm").chmod(mode)
    _, found = diagnoses(empty_home, *wrapper)
    assert "may not open /dev/kvm" in found["kvm"]["detail"] and cure in found["kvm"]["cure"]


@pytest.mark.parametrize("uids, gids, cure", [
    ("", "", "`echo 'ada:1000000:65536' | sudo tee -a /etc/subuid /etc/subgid`"),
    ("ada:100000:65536\n", "nevada:1000000:65536\n", "`echo 'ada:1065536:65536' | sudo tee -a /etc/subgid`"),
    ("ada:100000:1000\n", "ada:100000:65536\n", "change that line to `ada:1000000:65536`"),
    ("ada:100000:65536", "bob:1:2\nada:100000:65536 \r\n", "")])
def test_doctor_names_subordinate_ids_that_are_free(empty_home, uids, gids, cure):
    files = account(empty_home) | {"/etc/subuid": uids, "/etc/subgid": gids}
    check = diagnoses(empty_home, *host_with(empty_home, files))[1]["image build"]
    assert check["status"] == ("problem" if cure else "ok") and cure in check["cure"]


@pytest.mark.parametrize("total, free, words", [(2000, 1800, "only 2.0 GiB of memory"), (8000, 600, "only 600"),
                                                (4000, 3000, "there is memory")])
def test_doctor_with_little_memory(empty_home, total, free, words):
    table = f"MemTotal: {total * 1024} kB\nMemAvailable: {free * 1024} kB\n"
    check = diagnoses(empty_home, *host_with(empty_home, {"/proc/meminfo": table}))[1]["memory"]
    assert words in check["detail"] and (check["status"] == "warning") == ("memory_mib" in check["cure"])


def test_doctor_where_the_default_policy_does_not_fit(home):
    home.configure(memory_mib=900)
    status, found = diagnoses(home)
    assert (status, found["engine"]["status"]) == (1, "problem") and "engine.json" in found["engine"]["cure"]


def test_doctor_and_init_with_little_disk(empty_home):
    home = empty_home

    def small(folder, mib):
        return host_with(home, {}, "--size", str(mib << 20), "--tmpfs", folder)

    for mib, status in ((100, "problem"), (800, "warning"), (2000, "ok")):
        assert diagnoses(home, *small(home.path, mib))[1]["disk"]["status"] == status
    refused = home.command("init", wrapper=(*small(home.path, 100), "sh", "-c", '"$0" "$1"; "$0" engine stop'))
    assert f"{home.path}/images has only" in refused.stderr and "MAYFLY_HOME" in refused.stderr

    _, found = diagnoses(home, *small("/tmp", 100), "--bind", home.installation.root, home.installation.root)
    assert found["image build"]["status"] == "problem" and "/tmp has too little" in found["image build"]["detail"]


@pytest.fixture
def proxy(empty_home):
    """Stands for the whole network, in which only mirror.test/debian has a release, unsigned. Gives the requests."""
    asked = []
    release = (b"Codename: trixie\nDate: Thu, 01 Jan 2026 00:00:00 UTC\nComponents: main\nArchitectures: amd64\n"
               b"SHA256:\n " + b"0" * 64 + b" 9 main/binary-amd64/Packages\n")

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            if self.path != "http://mirror.test/debian/dists/trixie/Release":
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Length", str(len(release)))
            self.end_headers()
            self.wfile.write(release)

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        empty_home.environment["http_proxy"] = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        yield asked
        server.shutdown()


def test_doctor_tries_a_mirror_only_when_asked(empty_home, proxy):
    def mirror(url):
        return diagnoses(empty_home, options=("--mirror", url))[1]["mirror"]

    assert "mirror" not in diagnoses(empty_home)[1] and proxy == []
    assert mirror("deb [trusted=yes] http://mirror.test/debian trixie main")["status"] == "ok"
    assert "debian-archive-keyring" in mirror("http://mirror.test/debian")["cure"]
    assert "dists/" in mirror("http://mirror.test/ubuntu")["cure"]
    assert all(url.startswith("http://mirror.test/") and "Packages" not in url for url in proxy)

    del empty_home.environment["http_proxy"]
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        found = mirror(f"http://127.0.0.1:{closed.getsockname()[1]}/debian")
    assert found["status"] == "problem" and "Connection refused" in found["detail"] and "http_proxy" in found["cure"]


@pytest.mark.parametrize("days, status", [(30, "ok"), (31, "warning")])
def test_doctor_with_an_old_image(home, days, status):
    policy = home.json("policy", "show", "default")
    folder = home.path / "images" / policy["image"].removeprefix("sha256:")
    token = (folder / "image.jws").read_text().strip()
    built = datetime.now(timezone.utc) - timedelta(days=days, hours=1)
    description = payload_of(token) | {"built_at": f"{built:%Y-%m-%dT%H:%M:%S}.000Z"}
    payload = json.dumps(description, separators=(",", ":"), sort_keys=True).encode()
    digest = hashlib.sha256(payload).hexdigest()
    aged = shutil.copytree(folder, folder.with_name(digest), copy_function=os.link)
    (aged / "image.jws").unlink()
    (aged / "image.jws").write_text(jwt.api_jws.encode(payload, (home.path / "keys/authoring.key").read_text(),
                                                       "EdDSA", jwt.get_unverified_header(token)))
    hand_over(aged, home.uid)
    home.sign("default", image="sha256:" + digest, version=policy["version"] + 1)
    home.succeed("engine", "pause")  # which saves booting it

    check = diagnoses(home)[1]["image age"]
    assert check["status"] == status
    assert (f"mayfly image rebuild sha256:{digest[:12]}" in check["cure"]) == (status == "warning")


@pytest.mark.parametrize("device, warned", [("/swapfile", True), ("/dev/zram0", False)])
def test_doctor_with_swap(empty_home, device, warned):
    swaps = f"Filename Type Size Used Priority\n{device} file 1024 0 -2\n"
    _, found = diagnoses(empty_home, *host_with(empty_home, {"/proc/swaps": swaps}))
    assert (device in found["swap"]["detail"], "swapoff" in found["swap"]["cure"]) == (warned, warned)


def test_bad_settings_are_named(home):
    home.configure(tenant_concurency=3)
    done = home.command("runs")
    assert done.returncode == 1 and "engine.json" in done.stderr and "Did you mean tenant_concurrency?" in done.stderr
