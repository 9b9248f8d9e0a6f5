"""Tools as people save them."""

import io
import subprocess
import tarfile
import zipfile
from contextlib import suppress
from functools import partial
from itertools import count

import pytest

from tiers import sampled, thorough

BOM = "\ufeff"


def zip_of(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def tar_of(files):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    return content.getvalue()


TOOLS = {
    "crlf-bom.py": BOM + "#!/usr/bin/env python3\r\nif True:\r\n    print('ok')\r\n",
    "crlf-bom.sh": BOM + "for word in ok; do\r\n  echo $word\r\ndone\r\n",
    "no-extension": "#!/bin/sh -e\necho ok\nfalse || exit 0\n",
    "mein Werkzeug – 工具 $(x).sh": "echo ok\n",
    "-leading-dash.sh": "echo ok\n",
    "commonjs.js": BOM + "#!/usr/bin/env node\r\nconsole.log(require('node:path').basename('/ok'))\r\n",
    "module.mjs": "import path from 'node:path'; console.log(await Promise.resolve(path.basename('/ok')))",
    "one top folder.zip": zip_of({"工具-1.0/main.py": "import words; print(words.OK)", "工具-1.0/words.py": "OK = 'ok'",
                                  "__MACOSX/工具-1.0/._main.py": "litter"}),
    "flat.tar.gz": tar_of({"./run.sh": '. "${0%/*}/lib/words.sh"; echo $OK', "./lib/words.sh": "OK=ok\r\n"}),
}


@pytest.mark.parametrize("name", sampled(TOOLS, "crlf-bom.sh", "no-extension", "mein Werkzeug – 工具 $(x).sh",
                                         "one top folder.zip"))
def test_it_runs_as_it_would_outside(shared_home, name):
    assert shared_home.run("./" + shared_home.write(name, TOOLS[name])).lines() == ["ok"]


@pytest.mark.parametrize("linking", [thorough(["-static"]), []])
def test_an_executable_runs_even_without_its_executable_bit(shared_home, linking):
    source = shared_home.write("native.c", '#include <stdio.h>\nint main() { puts("ok"); }')
    subprocess.run(["cc", *linking, source, "-o", "native"], cwd=shared_home.work, check=True)
    (shared_home.work / "native").chmod(0o644)
    run = shared_home.run("native")
    assert (run.lines(), run.result["runtime"]) == (["ok"], "native")


def passes_the_first_check(archive, password):
    with zipfile.ZipFile(archive) as opened, suppress(RuntimeError):
        return bool(opened.open("sample.sh", pwd=password.encode()))


def test_an_encrypted_zip(shared_home):
    home = shared_home
    home.write("sample.sh", "echo ok")
    for password in ("infected", "other"):
        subprocess.run(["zip", "-qP", password, f"{password}.zip", "sample.sh"], cwd=home.work, check=True)
    assert home.run("infected.zip").lines() == ["ok"]
    assert home.run("other.zip", "--archive-password", "other").lines() == ["ok"]
    refused = home.run("other.zip")
    assert refused.status == 125 and b"--archive-password" in refused.stderr

    lucky = next(filter(partial(passes_the_first_check, home.work / "other.zip"), map(str, count())))
    refused = home.run("other.zip", "--archive-password", lucky)
    assert refused.status == 125 and b"the password is missing or wrong" in refused.stderr


def test_an_ambiguous_folder_lists_its_candidates(shared_home):
    home = shared_home
    home.write("two/first.sh", "echo first")
    home.write("two/second.sh", "echo second")
    refused = home.run("two")
    assert refused.status == 125 and b"--entry: first.sh, second.sh" in refused.stderr
    assert home.run("two/", "--entry", "second.sh").lines() == ["second"]


def test_inputs_are_unchanged_and_read_only_and_no_link_in_them_is_followed(shared_home):
    home = shared_home
    home.write("secret", "planted")
    home.write("data/deep/windows.sh", BOM + "a\r\n")
    (home.work / "data/link").symlink_to(home.work / "secret")
    run = home.shell("""cd /workspace/input; od -An -tx1 data/deep/windows.sh
                        cat data/link 2>/dev/null || echo dangling; touch data/new 2>/dev/null || echo read-only""",
                     "--input", "data")
    assert run.lines() == [" ef bb bf 61 0d 0a", "dangling", "read-only"]


BAD_TOOLS = {
    "cut-short.zip": (zip_of({"main.py": "print(1)" * 100})[:-30], "damaged, cut short"),
    "cut-short.tar.gz": (tar_of({"main.py": "".join(map(str, range(9999)))})[:-400], "damaged, cut short"),
    "climbs.zip": (zip_of({"main.py": "", "../evil": ""}), "../evil: its path climbs out"),
    "deep.zip": (zip_of({"d/" * 65 + "main.py": ""}), "deeper than the limit of 64"),
    "notes.txt": ("hello", "not a Python, Node.js or shell script"),
    "script.rb": ("#!/usr/bin/ruby\n", 'asks for "ruby"'),
}


@pytest.mark.parametrize("name", BAD_TOOLS)
def test_a_bad_tool_gets_one_message_and_leaves_nothing(shared_home, name):
    content, cause = BAD_TOOLS[name]
    run = shared_home.run(shared_home.write(name, content), "--output", "never")
    assert (run.ending(), run.stdout) == ((125, "REJECTED", "FAIL", True), b"")
    [message] = run.stderr.decode().splitlines()
    assert name in message and cause in message
    assert not (shared_home.work / "never").exists()
    shared_home.assert_clean()


@pytest.mark.parametrize("words, cause", [
    (["missing.py"], "cannot read missing.py: No such file or directory"),
    (["tool.sh", "--input", "missing.csv"], "cannot read missing.csv: No such file or directory"),
    (["tool.sh", "--input", "huge"], "more than the limit of 1 GiB"),
    (["tool.sh", "--input", "a/same", "--input", "b/same"], "would both be /workspace/input/same"),
    (["tool.sh", "--env", "NAME"], "--env takes NAME=VALUE"),
    (["tool.sh", "--output", "tool.sh"], "tool.sh is not a folder"),
    (["tool.sh", "--no-such-flag"], "--no-such-flag"),
])
def test_a_bad_request_is_refused_before_anything_starts(home, words, cause):
    for name in ("tool.sh", "a/same", "b/same", "huge"):
        home.write(name, "")
    with open(home.work / "huge", "wb") as sparse:
        sparse.truncate(500 << 30)
    run = home.run(*words)
    [message] = run.stderr.decode().splitlines()
    assert run.status == 125 and cause in message
    assert not (home.path / "engine").exists()


def test_the_guest_rehashes_the_payload_and_refuses_a_changed_one(home):
    home.start_engine_with_fault("corrupt-payload")
    run = home.shell("echo ran")
    assert (run.ending(), run.stdout) == ((125, "PROVISION_FAILED", "FAIL", True), b"")
    assert b"the payload differs from its manifest" in run.stderr
