"""Authoring keys: protecting, trusting, replacing and revoking them, and revoking what they signed."""

import base64
import fcntl
import json
import os
import pty
import select
import shutil
import subprocess
import termios

import jwt
import pytest

from harness import PATIENCE, Home, hand_over

PASSPHRASE = "correct h\u00f6rse battery"
STARTERS = ["analysis", "default", "interactive"]


@pytest.fixture
def stranger(installation):
    """Another home, with keys of its own."""
    other = Home(installation, prepared=False)
    other.succeed("key", "create", "--no-passphrase")
    yield other
    other.close()


def own_key(home):
    return home.json("key", "list")[0]


def protect(home):
    home.succeed("key", "protect", "--passphrase-file", home.write("passphrase", PASSPHRASE + "\n"))


def tell_passphrase(home, text=PASSPHRASE):
    home.environment["MAYFLY_PASSPHRASE_FILE"] = home.write("told", text)


def policy_signed_by(signer, home, name):
    document = home.json("policy", "show", "default") | {"name": name}
    signer.succeed("policy", "sign", signer.write("draft.json", json.dumps(document)))
    return home.write(f"{name}.jws", signer.succeed("policy", "export", name))


def trust(home, colleague):
    public = home.write("colleague.pub", colleague.succeed("key", "export"))
    return home.command("key", "trust", public, "--fingerprint", own_key(colleague)["fingerprint"])


def problems(home):
    return {policy["name"]: policy["problem"] for policy in home.json("policy", "list") if policy["problem"]}


def openssl(*words, stdin=None):
    return subprocess.run(["openssl", *words], input=stdin, capture_output=True, check=True).stdout


def at_a_terminal(home, words, answers):
    """Types each answer after a prompt. Gives the exit status, all that was shown, and whether echo is on after."""
    ours, theirs = pty.openpty()
    client = home.spawn(home.program, *words, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True,
                        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
    shown = b""
    for count, answer in enumerate(answers, 1):
        while shown.count(b": ") < count:
            assert select.select([ours], [], [], PATIENCE)[0], shown
            shown += os.read(ours, 4096)
        os.write(ours, answer.encode())
    status = client.wait(PATIENCE)
    while select.select([ours], [], [], 0)[0]:
        shown += os.read(ours, 4096)
    echo = bool(termios.tcgetattr(theirs)[3] & termios.ECHO)
    os.close(ours)
    os.close(theirs)
    return status, shown.decode(), echo


def test_a_protected_key_signs_only_with_its_passphrase(home):
    before = own_key(home)
    assert before["has_passphrase"] is False and "any program with your shell" in home.command("key", "list").stderr
    assert "from 8 to" in home.command("key", "protect", "--passphrase-file", home.write("short", "abc")).stderr
    protect(home)
    assert (own_key(home)["fingerprint"], own_key(home)["has_passphrase"]) == (before["fingerprint"], True)
    public = openssl("pkey", "-in", home.path / "keys/authoring.key", "-passin", "stdin", "-pubout",
                     stdin=PASSPHRASE.encode())
    assert public.decode() == home.succeed("key", "export")

    draft = home.write("draft.json", json.dumps(home.json("policy", "show", "default") | {"version": 2}))
    unattended = home.spawn(home.program, "policy", "sign", draft, start_new_session=True)
    assert b"no terminal to ask on" in unattended.communicate()[1]
    tell_passphrase(home, "not the passphrase")
    assert "not the authoring key's passphrase" in home.command("policy", "sign", draft).stderr
    tell_passphrase(home, "\ufeff" + PASSPHRASE + "\r\n")
    assert home.json("policy", "sign", draft)["version"] == 2
    installed = home.log("policy.installed")[-1]["data"]
    assert installed["signer"] == before["fingerprint"] and "@" in installed["by"]


def test_a_terminal_is_asked_without_echo(home):
    status, shown, echo = at_a_terminal(home, ["key", "protect"], [PASSPHRASE + "\n", "something else\n"])
    assert (status, echo) == (1, True) and "differ" in shown
    status, shown, echo = at_a_terminal(home, ["key", "protect"], ["abc\x03"])
    assert (status, echo, own_key(home)["has_passphrase"]) == (1, True, False)
    status, shown, echo = at_a_terminal(home, ["key", "protect"], [PASSPHRASE + "\n"] * 2)
    assert (status, echo, own_key(home)["has_passphrase"]) == (0, True, True) and "battery" not in shown


def test_a_shell_without_the_passphrase_cannot_get_its_own_policy_run(home, stranger):
    protect(home)
    tell_passphrase(home, "a guess")
    pinned = own_key(home)["fingerprint"]
    loose = policy_signed_by(stranger, home, "loose")
    assert "passphrase" in trust(home, stranger).stderr
    assert "passphrase" in home.command("key", "create", "--no-passphrase").stderr

    home.succeed("engine", "stop")
    for name in ("authoring.key", "authoring.pub"):
        shutil.copy(stranger.path / "keys" / name, home.path / "keys" / name)
    shutil.copy(home.work / loose, home.path / "policies")
    hand_over(home.path / "policies", home.uid)
    assert "has been replaced" in trust(home, stranger).stderr
    assert b"untrusted key" in home.shell("echo ran", "--policy", "loose").stderr
    assert [key["fingerprint"] for key in home.json("key", "list")] == [pinned]


def test_a_colleague_is_trusted_at_once_and_revoked_for_good(home, stranger):
    home.configure(tenant_concurrency=1)
    theirs, fingerprint = policy_signed_by(stranger, home, "theirs"), own_key(stranger)["fingerprint"]
    assert "untrusted key" in home.command("policy", "import", theirs).stderr
    public = home.write("lab.pub", "\ufeff" + stranger.succeed("key", "export").replace("\n", "\r\n"))
    wrong = home.command("key", "trust", public, "--fingerprint", own_key(home)["fingerprint"])
    assert "does not have that fingerprint" in wrong.stderr and fingerprint not in wrong.stderr
    assert home.json("key", "trust", public, "--fingerprint", fingerprint)["name"] == "lab"
    again = home.command("key", "trust", public, "--fingerprint", fingerprint, "--name", "another")
    assert again.returncode == 0 and "keeps the name lab" in again.stderr
    home.succeed("policy", "import", theirs)

    live = home.start_waiting("--policy", "theirs")
    queued = home.start(home.script("echo ran"), "--policy", "theirs")
    queued.wait_for_state("QUEUED")
    revoked = home.json("key", "revoke", fingerprint, "--reason", "laptop stolen")
    assert revoked["policies"] == ["theirs"]
    assert [run["state"] for run in revoked["runs"]] == ["QUEUED", "RUNNING"]
    assert live.finish().status == 0
    turned_away = queued.finish()
    assert (turned_away.status, turned_away.stdout) == (125, b"") and b"laptop stolen" in turned_away.stderr

    home.succeed("engine", "stop")
    assert list(problems(home)) == ["theirs"] and "was revoked" in trust(home, stranger).stderr
    assert home.json("key", "revoke", fingerprint)["revocation"] == revoked["revocation"]
    assert all("@" in entry["data"]["by"] for entry in home.log() if entry["kind"].startswith("trust."))
    evidence = home.json("evidence", "show", revoked["runs"][1]["id"])
    assert evidence["verified"] and evidence["revocations"] == [revoked["revocation"]]
    assert "laptop stolen" in home.succeed("evidence", "verify")
    published = {key["kid"]: key for key in home.json("evidence", "keys")["keys"]}
    assert published[fingerprint]["revoked"]["reason"] == "laptop stolen"
    home.assert_clean()


def test_a_revoked_policy_is_out_of_use_until_a_higher_version_is_signed(home):
    policy = home.sign()
    used = home.shell("true", *policy).result["id"]
    assert [run["id"] for run in home.json("policy", "revoke", "test")["runs"]] == [used]
    home.succeed("engine", "stop")
    assert b"the policy test, up to version 1, was revoked" in home.shell("true", *policy).stderr
    assert "there is no policy named" in home.command("policy", "revoke", "unheard-of").stderr
    home.sign(version=2)
    assert problems(home) == {}


def test_a_new_key_strands_nothing_and_the_old_one_signs_nothing_new(home, stranger):
    assert home.shell("true").status == 0
    stranger.succeed("key", "import", stranger.write("copy.key", (home.path / "keys/authoring.key").read_text()),
                     "--no-passphrase")
    old = own_key(home)["fingerprint"]
    home.succeed("key", "create", "--passphrase-file", home.write("passphrase", PASSPHRASE))
    new, retired = home.json("key", "list")
    assert (retired["fingerprint"], retired["standing"], retired["policies"]) == (old, "retired", STARTERS)
    assert new["has_passphrase"] and problems(home) == {}
    assert "retired key" in home.command("policy", "import", policy_signed_by(stranger, home, "late")).stderr

    tell_passphrase(home)
    home.succeed("policy", "revoke", "interactive")
    rotation = home.command("key", "rotate", "--passphrase-file", "passphrase")
    assert "NOT signed anew: the policy interactive" in rotation.stderr
    assert home.json("key", "revoke", old)["policies"] == ["interactive"]
    assert (own_key(home)["policies"], len(own_key(home)["images"])) == (["analysis", "default"], 1)
    assert home.shell("echo still runs").lines() == ["still runs"]
    assert sorted(path.name for path in (home.path / "keys").glob("authoring*")) == ["authoring.key", "authoring.pub"]
    home.assert_clean()


def test_the_own_key_is_replaced_before_it_is_revoked_and_the_home_recovers(home):
    old = own_key(home)["fingerprint"]
    assert "Rotate first, then revoke" in home.command("key", "revoke", old).stderr
    assert home.log("trust.revoked") == []
    home.succeed("key", "create", "--no-passphrase")
    home.sign("mine")
    assert home.json("key", "revoke", old)["policies"] == STARTERS + ["mine"]
    assert b"was revoked" in home.shell("true").stderr
    assert "the image sha256:" in json.dumps(problems(home)["mine"])
    (home.path / "policies/mine.jws").unlink()
    assert home.json("image", "prune")["removed"] == []
    home.succeed("key", "rotate", "--no-passphrase")
    assert list(problems(home)) == STARTERS
    home.succeed("key", "rotate", "--no-passphrase", "--including-revoked")
    assert problems(home) == {}


def test_rotation_passes_over_a_file_that_no_run_could_use(home):
    home.sign()
    other = home.json("policy", "show", "test") | {"description": "Never installed"}
    header = jwt.get_unverified_header(home.succeed("policy", "export", "test").strip())
    payload = json.dumps(other, sort_keys=True, separators=(",", ":")).encode()
    token = jwt.api_jws.encode(payload, (home.path / "keys/authoring.key").read_text(), "EdDSA", header)
    (home.path / "policies/test.jws").write_text(token)
    rotation = home.command("key", "rotate", "--no-passphrase")
    assert "NOT signed anew: version 1 of the policy test was already signed" in rotation.stderr
    assert own_key(home)["policies"] == STARTERS


def test_a_private_key_without_its_public_half_is_not_overwritten(stranger):
    (stranger.path / "keys/authoring.pub").unlink()
    before = (stranger.path / "keys/authoring.key").read_bytes()
    assert "would be lost" in stranger.command("key", "create", "--no-passphrase").stderr
    assert (stranger.path / "keys/authoring.key").read_bytes() == before


def test_keys_that_openssl_made_are_imported(home):
    pem = openssl("genpkey", "-algorithm", "ed25519", "-aes256", "-pass", "stdin", stdin=PASSPHRASE.encode())
    right, wrong = home.write("right", PASSPHRASE), home.write("wrong", "something else")
    mine = home.write("mine.pem", b"\xef\xbb\xbf" + pem.replace(b"\n", b"\r\n"))
    for content, words in [(pem, "passphrase is wrong"), (b"", "not a private key"),
                           (openssl("genpkey", "-algorithm", "ed448"), "not an Ed25519 key"),
                           (home.succeed("key", "export"), "is a public key")]:
        assert words in home.command("key", "import", home.write("bad", content), "--passphrase-file", wrong).stderr
    assert "is a private key" in home.command("key", "trust", mine, "--fingerprint", "any").stderr
    imported = home.json("key", "import", mine, "--passphrase-file", right)

    (home.path / "keys/authoring.key").unlink()
    assert own_key(home)["has_passphrase"] is None
    assert home.json("key", "import", mine, "--passphrase-file", right) == imported


def test_a_fingerprint_may_begin_with_a_dash(shared_home):
    fingerprint = base64.urlsafe_b64encode(b"\xfa\x10" + bytes(30)).decode().rstrip("=")
    assert fingerprint.startswith("-h")
    assert f'begins with "{fingerprint}"' in shared_home.command("key", "revoke", fingerprint).stderr
