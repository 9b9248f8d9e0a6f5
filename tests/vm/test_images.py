"""Importing, exchanging, updating and removing images. Two of these tests' images are really built."""

import functools
import hashlib
import http.server
import io
import json
import os
import re
import shutil
import subprocess
import tarfile
import threading
from pathlib import Path

import pytest

from harness import IS_ROOT, Home, hand_over, payload_of

BUILD_PATIENCE = 900
PROBE = """#!/bin/sh
cd /data; find . -mindepth 1 -printf '%P %y\\n'
for name in replaced original alias; do read -r line <$name; echo "$name: $line"; done
[ original -ef alias ] && echo "one file"
"""
PROBED = {"kept f", "replaced f", "original f", "alias f", "opaque d", "opaque/new f",
          "replaced: second", "original: linked", "alias: linked", "one file"}


def tool(*words, **options):
    return subprocess.run(words, check=True, capture_output=True, text=True, **options).stdout


def write_tar(path, entries):
    """An entry is a file's content, or a tar type with its link's target."""
    with tarfile.open(path, "w") as archive:
        for name, entry in entries.items():
            member = tarfile.TarInfo(name)
            member.mode = 0o755
            if isinstance(entry, tuple):
                member.type, member.linkname = entry
                entry = b""
            member.size = len(entry)
            archive.addfile(member, io.BytesIO(entry))


def make_layout(path, *layers, tag="latest", architecture="amd64"):
    if not path.exists():
        tool("umoci", "init", "--layout", path)
    image = f"{path}:{tag}"
    tool("umoci", "new", "--image", image)
    tool("umoci", "config", "--image", image, "--architecture", architecture, "--config.env", "PATH=/opt/bin")
    for layer in layers:
        write_tar(path.with_suffix(".layer"), layer)
        tool("umoci", "raw", "add-layer", "--image", image, path.with_suffix(".layer"))
    tool("chmod", "-R", "a+rX", path)
    return path


@pytest.fixture(scope="module")
def layout(installation):
    """Three layers, with the host's sh and find."""
    programs = {"opt/bin/sh": "/bin/dash", "usr/bin/find": "/usr/bin/find"}
    libraries = {path[1:]: path for path in re.findall(r"(/\S+) \(0x", tool("ldd", *programs.values()))}
    base = {name: Path(source).read_bytes() for name, source in (programs | libraries).items()}
    names = ("kept", "deleted", "folder/deep", "opaque/old", "opaque/below/old", "replaced")
    return make_layout(
        installation.root / "layers",
        base | {f"data/{name}": b"first\n" for name in names} | {"data/original": b"linked\n"},
        {"data/.wh.deleted": b"", "data/.wh.folder": b"", "data/opaque/new": b"", "data/opaque/.wh..wh..opq": b""},
        {"data/replaced": b"second\n", "data/alias": (tarfile.LNKTYPE, "data/original")})


@pytest.fixture
def colleague(installation):
    home = Home(installation, prepared=False)
    yield home
    home.close()


def refusal(home, *words):
    done = home.command(*words)
    assert done.returncode == 1, done.stderr
    return done.stderr


def digests(home):
    return {image["digest"] for image in home.json("image", "list")}


def pins(home):
    policies = (home.json("policy", "show", each["name"]) for each in home.json("policy", "list"))
    return {policy["name"]: (policy["version"], policy["image"]) for policy in policies}


def own_fingerprint(home):
    return payload_of("." + home.succeed("policy", "export", "default"))["kid"]


def test_a_multi_layer_image_runs_with_the_right_files_and_stays_while_it_is_used(home, layout):
    templates = home.path / "cache/templates"
    done = home.command("image", "import", layout, "--json")
    assert done.returncode == 0 and "has no Python, Node.js or bash" in done.stderr, done.stderr
    digest, default = json.loads(done.stdout)["digest"], pins(home)["default"][1]
    before = set(templates.iterdir())
    policy = home.sign(image=digest)
    run = home.shell(PROBE, *policy)
    assert (set(run.lines()), run.result["image"]) == (PROBED, digest)
    its_templates = set(templates.iterdir()) - before

    refused = home.python("print(1)", *policy)
    assert refused.result["status"] == "REJECTED" and b"needs python3, which the image layers" in refused.stderr
    assert "Import a newer one" in refusal(home, "image", "rebuild", "layers")
    assert "only those can be checked" in refusal(home, "image", "updates", "layers")

    assert "is pinned by test" in refusal(home, "image", "remove", "layers")
    live = home.start(home.script("#!/bin/sh\necho started; read -r line; find /data/kept"), "-i", *policy)
    assert live.read_line() == b"started\n"
    assert [each["version"] for each in home.json("image", "pin", "default", "test")["policies"]] == [2]
    assert "is in use" in refusal(home, "image", "prune")
    assert live.finish(b"\n").lines() == ["/data/kept"]

    assert home.json("image", "prune")["removed"] == [digest] and digests(home) == {default}
    assert its_templates and not any(each.exists() for each in its_templates)
    assert [entry["data"]["digest"] for entry in home.log("image.removed")] == [digest]
    home.assert_clean()


def test_a_docker_archive_reaches_an_offline_home_by_fingerprint(home, colleague, layout):
    saved = home.work / "saved.tar"
    tool("skopeo", "--insecure-policy", "copy", f"oci:{layout}", f"docker-archive:{saved}:tools/probe:1")
    tool("gzip", "-1", saved)
    hand_over(home.work, home.uid)
    digest = home.json("image", "import", "saved.tar.gz")["digest"]
    home.succeed("image", "export", "saved", "--to", "saved.mayfly.tar")
    exported, fingerprint = home.work / "saved.mayfly.tar", own_fingerprint(home)

    with tarfile.open(exported) as archive:
        members = {member.name: archive.extractfile(member).read() for member in archive}
    write_tar(home.work / "altered.tar", members | {"root.erofs": members["root.erofs"] + b"\0"})
    for file, trusted, words in ((exported, "A" * 43, "does not have that fingerprint"),
                                 (home.work / "altered.tar", fingerprint, "root.erofs differs from what was signed"),
                                 (home.work / "saved.tar.gz", fingerprint, "nobody has signed"),
                                 (exported, None, "does not trust")):
        assert words in refusal(colleague, "init", "--image", file, *([f"--trust={trusted}"] if trusted else []))
    assert digests(colleague) == set()

    colleague.succeed("engine", "stop")
    done = colleague.command("init", "--image", exported, f"--trust={fingerprint}",
                             wrapper=["unshare", "--map-current-user", "--net"])
    assert done.returncode == 0, done.stderr
    colleague.succeed("engine", "stop")
    colleague.succeed("init")
    assert [(image["digest"], image["signer"]) for image in colleague.json("image", "list")] == [(digest, fingerprint)]
    run = colleague.shell(PROBE)
    assert set(run.lines()) == PROBED

    revoked = colleague.json("image", "revoke", "saved", "--reason", "a bad library")
    assert [each["id"] for each in revoked["runs"]] == [run.result["id"]]
    assert b"a bad library" in colleague.shell(PROBE).stderr
    assert "was revoked" in refusal(colleague, "image", "import", exported)


def test_two_homes_exchange_a_key_an_image_and_a_policy(home, colleague):
    home.sign("shared", environment={"set": {"FROM": "the first home"}})
    home.succeed("image", "export", "default", "--to", "default.tar")
    image = home.work / "default.tar"
    key = colleague.write("first.pub", home.succeed("key", "export"))
    policy = colleague.write("shared.jws", home.succeed("policy", "export", "shared"))

    assert "does not trust" in refusal(colleague, "init", "--image", image)
    assert "untrusted key" in refusal(colleague, "policy", "import", policy)
    colleague.succeed("key", "trust", key, f"--fingerprint={own_fingerprint(home)}", "--name", "First")
    assert colleague.json("image", "import", image)["signer_name"] == "First"
    colleague.succeed("policy", "import", policy)

    colleague.configure(spares=0)  # one would count as something left
    run = colleague.python("import os; print(os.environ['FROM'])", "--policy", "shared")
    assert run.lines() == ["the first home"] and {run.result["image"]} == digests(home)
    assert colleague.succeed("image", "sbom", "default") == home.succeed("image", "sbom", "default")
    colleague.assert_clean()


def test_an_image_that_was_signed_anew_takes_the_new_signature_unless_it_has_ours(home, colleague):
    def hand_on(sender, receiver):
        signer = sender.json("key", "list")[0]["fingerprint"]
        sender.succeed("image", "export", "small", "--to", f"./{signer}.tar")
        return signer, receiver.json("image", "import", sender.work / f"{signer}.tar", f"--trust={signer}")["signer"]

    home.succeed("image", "import", make_layout(home.work / "small", {"a": b"a"}))
    colleague.succeed("key", "create", "--no-passphrase")
    first, _ = hand_on(home, colleague)
    home.succeed("key", "rotate", "--no-passphrase")
    second, installed = hand_on(home, colleague)
    assert installed == second != first
    assert [entry["data"]["signer"] for entry in colleague.log("image.installed")] == [first, second]
    assert home.json("image", "import", f"./{first}.tar")["signer"] == second


def test_a_revoked_policy_keeps_its_image_from_prune_but_not_from_remove(home):
    digest = home.json("image", "import", make_layout(home.work / "small", {"a": b"a"}))["digest"]
    home.sign(image=digest)
    home.succeed("policy", "revoke", "test")
    assert [policy["name"] for policy in home.json("image", "show", "small")["policies"]] == ["test"]
    assert home.json("image", "prune")["removed"] == []
    home.succeed("image", "remove", "small")
    assert digest not in digests(home)


def test_bad_archives_are_refused_with_the_cause(home):
    work, before, canary = home.work, digests(home), home.work / "canary"
    several = make_layout(work / "several", {"a": b"a"}, tag="one")
    make_layout(several, {"b": b"b"}, tag="two")
    make_layout(work / "arm", {"a": b"a"}, architecture="arm64")
    for blob in (make_layout(work / "altered", {"a": os.urandom(9000)}) / "blobs/sha256").iterdir():
        if blob.stat().st_size > 9000:
            blob.write_bytes(blob.read_bytes()[:-1])
    write_tar(work / "other.tar", {"notes": b"x" * 9000})
    write_tar(work / "climbing.tar", {f"../../../..{canary}": b"x"})
    (huge := tarfile.TarInfo("huge")).size = 3 << 30
    home.write("huge.tar", huge.tobuf() + bytes(9000))
    home.write("cut.tar", (work / "other.tar").read_bytes()[:5000])
    for source, words in (("missing", "No such file"), (home.write("text", "text"), "not a zip or tar archive"),
                          (".", "not an OCI layout"), ("other.tar", "not an exported image"), ("cut.tar", "cut short"),
                          ("climbing.tar", "'..'"), ("arm", "linux/arm64"), ("altered", "skopeo failed"),
                          ("huge.tar", "limit of 2"), ("several", "--reference: one, two")):
        assert words in refusal(home, "image", "import", source)
    assert "There are: one, two" in refusal(home, "image", "import", "several", "--reference", "three")
    assert digests(home) == before and not canary.exists()

    make_layout(work / "links", {"etc": (tarfile.SYMTYPE, str(work))}, {"etc/canary": b"x"})
    tool("skopeo", "--insecure-policy", "copy", "--dest-compress-format=zstd", f"oci:{several}:two", f"oci:{work}/zstd")
    tool("tar", "-cf", "nested.tar", "several", cwd=work)
    hand_over(work, home.uid)
    for words in (["links"], ["zstd/"], ["nested.tar", "--reference", "two", "--name", "second"]):
        home.succeed("image", "import", *words)
    assert [image["description"]["name"] for image in home.json("image", "list")][:3] == ["second", "zstd", "links"]
    assert not canary.exists()


@pytest.fixture
def security_archive(tmp_path):
    """Serves the packages that it is called with, and gives its URL."""
    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    def publish(**versions):
        for name, version in versions.items():
            (control := tmp_path / name / "DEBIAN/control").parent.mkdir(parents=True)
            control.write_text(f"Package: {name}\nVersion: {version}\nArchitecture: amd64\nMaintainer: test\n"
                               "Description: test\n")
            (tmp_path / name / f"{name}-is-fixed").touch()
            tool("dpkg-deb", "--root-owner-group", "--build", tmp_path / name, tmp_path / f"{name}.deb")
        index = tool("dpkg-scanpackages", ".", cwd=tmp_path).encode()
        suite = tmp_path / "dists/trixie-security"
        (suite / "main/binary-amd64").mkdir(parents=True, exist_ok=True)
        (suite / "main/binary-amd64/Packages").write_bytes(index)
        (suite / "Release").write_text(
            "Codename: trixie-security\nDate: Thu, 01 Jan 2026 00:00:00 UTC\nComponents: main\nArchitectures: amd64\n"
            f"SHA256:\n {hashlib.sha256(index).hexdigest()} {len(index)} main/binary-amd64/Packages\n")
        return f"http://127.0.0.1:{server.server_port}"

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield publish
        server.shutdown()


def unsigned(url):
    return "--security-mirror", f"deb [trusted=yes] {url} trixie-security main"


def test_updates_are_what_apt_takes_for_newer(home, security_archive):
    have = home.json("image", "show", "default")["description"]["packages"]
    url = security_archive(curl=have["curl"] + "+fix1", jq="1:0.1", bash=have["bash"] + "~older", less=have["less"],
                           absent="9")
    assert home.json("image", "updates", "default", *unsigned(url)) == [
        {"package": "curl", "installed": have["curl"], "fixed": have["curl"] + "+fix1"},
        {"package": "jq", "installed": have["jq"], "fixed": "1:0.1"}]
    assert "not signed" in refusal(home, "image", "updates", "default", "--security-mirror", url)
    assert "apt-get failed" in refusal(home, "image", "updates", "default", *unsigned(url + "/elsewhere"))


def build(home, *words):
    """Root lends the ordinary user subordinate ids, in one mount namespace."""
    wrapper, identity = [], {}
    if IS_ROOT:
        shutil.copy("/etc/passwd", home.folder)
        with open(home.folder / "passwd", "a") as passwd:
            passwd.write(f"mayfly-test:x:{home.uid}:{home.uid}::/:/bin/false\n")
        (home.folder / "subids").write_text("mayfly-test:3000000:65536\n")
        wrapper = ["unshare", "--mount", "sh", "-ec", f"""cd {home.folder}; mount --bind passwd /etc/passwd
            mount --bind subids /etc/subuid; mount --bind subids /etc/subgid
            exec setpriv --reuid {home.uid} --regid {home.uid} --clear-groups "$@" """, "sh"]
        identity = {"user": 0, "group": 0}
    client = home.spawn(*wrapper, home.program, "image", *words, "--json", **identity)
    stdout, stderr = client.communicate(timeout=BUILD_PATIENCE)
    assert client.returncode == 0, stderr
    return json.loads(stdout)


def test_a_build_or_a_rollback_that_cannot_be_is_refused(home):
    assert "not the name of a Debian package" in refusal(home, "image", "build", "trees", "--package", "Tree!")
    assert "not a rebuild" in refusal(home, "image", "rollback", "default")


@pytest.mark.thorough
def test_a_variant_is_built_rebuilt_with_its_update_and_rolled_back(home, security_archive):
    starters = pins(home)
    old = build(home, "build", "trees", "--package", "tree")["digest"]
    sbom = home.json("image", "sbom", "trees")
    [tree] = [component for component in sbom["components"] if component["name"] == "tree"]
    assert (sbom["bomFormat"], sbom["specVersion"]) == ("CycloneDX", "1.6")
    assert tree["purl"] == f"pkg:deb/debian/tree@{tree['version']}?arch=amd64&distro=debian-13"
    for name in ("one", "two", "withdrawn"):
        home.sign(name, image=old)
    home.succeed("policy", "revoke", "withdrawn")
    policy, starters["withdrawn"] = ("--policy", "one"), (1, old)

    mirror = unsigned(security_archive(tree="99"))
    assert [each["package"] for each in home.json("image", "updates", "trees", *mirror)] == ["tree"]
    new = build(home, "rebuild", "trees", *mirror)["image"]
    assert pins(home) == starters | {"one": (2, new), "two": (2, new)}
    assert home.json("image", "updates", "trees", *mirror) == []
    assert home.shell("ls /tree-is-fixed; ! grep -r 127.0.0.1 /etc/apt", *policy).lines() == ["/tree-is-fixed"]

    assert "no policy was changed" in refusal(home, "image", "pin", new, "default", "withdrawn")
    home.succeed("image", "rollback", "trees")
    assert pins(home) == starters | {"one": (3, old), "two": (3, old)}
    assert home.shell("tree --version", *policy).lines()[0].startswith("tree v")
    assert "not a rebuild" in refusal(home, "image", "rollback", "trees")
    home.assert_clean()
