"""`mayfly secret`, in files and in a keyring that each test starts on a bus of its own."""

import json
import os
import pty
import stat
import subprocess
from contextlib import closing

import pytest

from harness import IS_ROOT, PATIENCE, Home, hand_over, wait_until

VALUE = "s3cret \"value\" $x"
# With no folder of services, so that nothing is started on demand.
BUS = """<busconfig><listen>unix:path={}</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"""


def store(home, value, *words):
    client = home.spawn(home.program, "secret", "set", *words)
    stdout, stderr = client.communicate(value.encode(), timeout=PATIENCE)
    return subprocess.CompletedProcess(words, client.returncode, stdout.decode(), stderr.decode())


def places(home):
    return {each["name"]: each["place"] for each in home.json("secret", "list")}


def in_file(home, name="api"):
    return json.loads((home.path / f"secrets/{name}.json").read_text())["value"]


def granting(home):
    exception = {"host": "api.example.test", "justification": "Its API", "owner": "ops", "expires": "2099-01-01"}
    return home.sign(network={"mode": "allow", "allow": [exception]},
                     secrets=[{"secret": "api", "host": "api.example.test", "variable": "API_TOKEN"}])


def test_a_headless_home_keeps_a_secret_in_a_private_file(empty_home):
    home = empty_home
    for written in (VALUE, VALUE + "\n", "\ufeff" + VALUE + "\r\n", f" {VALUE} \t\r\n\r\n"):
        assert "in a file of mode 0600" in store(home, written, "api").stdout
        assert in_file(home) == VALUE
    assert stat.S_IMODE((home.path / "secrets/api.json").stat().st_mode) == 0o600
    assert places(home) == {"api": "file"} and "s3cret" not in home.succeed("secret", "list", "--json")

    for value, cause in (("\n", "empty"), ("s3cret\r\nHost: b", "one line"), ("s3cret\0", "one line"),
                         ("s3creté", "ASCII"), ("s3cret" * 5000, "8000 bytes")):
        done = store(home, value, "api")
        assert done.returncode == 1 and cause in done.stderr and "s3cret" not in done.stderr
    assert "no keyring" in store(home, "other", "api", "--in", "keyring").stderr
    assert store(home, "other", "api", "other").returncode == 2
    assert "must be 1 to 64 letters" in store(home, "other", "../api").stderr
    assert in_file(home) == VALUE

    assert home.json("secret", "remove", "api") == {"removed": "api"} and places(home) == {}
    assert "no secret is stored as api" in home.command("secret", "remove", "api").stderr


def test_the_prompt_does_not_echo(empty_home):
    ours, theirs = pty.openpty()
    client = empty_home.spawn("setsid", "--ctty", "--wait", empty_home.program, "secret", "set", "api", stdin=theirs)
    shown = os.read(ours, 1000)
    os.write(ours, VALUE.encode() + b"\n")
    assert client.wait(PATIENCE) == 0
    assert shown + os.read(ours, 1000) == b"Value of api: \r\n" and in_file(empty_home) == VALUE


def test_a_run_is_refused_while_its_secret_is_missing_open_or_damaged(home):
    policy = granting(home)

    def refusal(*words):
        run = home.shell("true", *policy, *words)
        assert run.result["status"] == "REJECTED" and b"s3cret" not in run.stderr
        return run.stderr.decode()

    assert "mayfly secret set api" in refusal()
    store(home, VALUE, "api")
    assert "placeholder" in refusal("--env", "API_TOKEN=mine")
    file = home.path / "secrets/api.json"
    file.chmod(0o640)
    assert "open to other users (mode 0640)" in refusal() and "UNUSABLE" in home.succeed("secret", "list")
    file.chmod(0o600)
    file.write_text('{"value": "s3cret')
    assert "is damaged" in refusal()


@pytest.fixture
def desktop(request):
    """A home whose session has a bus with no keyring on it yet."""
    home = request.getfixturevalue("root_home" if IS_ROOT else "home")  # a bus needs a user with a name
    config = home.write("bus.conf", BUS.format(home.work / "bus"))
    bus = home.spawn("dbus-daemon", "--nofork", "--print-address", f"--config-file={config}")
    home.environment |= {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().decode().strip(), "HOME": str(home.work)}
    return home


def keyring_values(home):
    search = home.spawn("secret-tool", "search", "--all", "application", "mayfly")
    lines = search.communicate(timeout=PATIENCE)[0].decode().splitlines()
    values = sorted(line.removeprefix("secret = ") for line in lines if line.startswith("secret = "))
    return values if search.returncode == 0 else None


def start_keyring(home):
    daemon = home.spawn("gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets",
                        f"--control-directory={home.work}/control")
    daemon.stdin.write(b"password")
    daemon.stdin.close()
    wait_until(lambda: keyring_values(home) is not None, "the keyring answers")
    return daemon


def test_a_desktop_keeps_it_in_the_keyring_and_the_engine_reads_it(desktop):
    home = desktop
    assert "as this session has no keyring" in store(home, "early", "api").stdout
    outside = home.environment.pop("DBUS_SESSION_BUS_ADDRESS")
    policy = granting(home)  # this starts the engine
    home.environment["DBUS_SESSION_BUS_ADDRESS"] = outside
    daemon = start_keyring(home)

    assert "in the desktop's keyring" in store(home, "x" * 8000, "api").stdout
    assert json.loads(store(home, VALUE + "\n", "api", "--json").stdout)["place"] == "keyring"
    assert json.loads(store(home, "plain", "cron", "--in", "file", "--json").stdout)["place"] == "file"
    assert keyring_values(home) == [VALUE] and in_file(home) is None
    [placeholder] = home.shell('echo "$API_TOKEN"', *policy).lines()
    assert placeholder and "s3cret" not in placeholder

    with closing(Home(home.installation, prepared=False)) as other:
        other.environment |= {"DBUS_SESSION_BUS_ADDRESS": outside}
        assert places(other) == {}
        subprocess.run(["install", "-D", "-m600", home.path / "secrets/api.json", other.path / "secrets/api.json"],
                       check=True)
        hand_over(other.path, other.uid)
        store(other, "of the copy", "api")
        assert keyring_values(home) == ["of the copy", VALUE]
        other.succeed("secret", "remove", "api")
        assert keyring_values(home) == [VALUE]

    daemon.kill()
    daemon.wait()
    assert b"cannot read the secret api" in home.shell("true", *policy).stderr
    assert "cannot take it out of the keyring" in home.command("secret", "remove", "api").stderr
    assert places(home) == {"api": "keyring", "cron": "file"}
