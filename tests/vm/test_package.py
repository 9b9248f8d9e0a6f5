"""The Debian package of this build, unpacked under a prefix that it was not made for."""

import json
import os
import pty
import re
import select
import shutil
import subprocess
from pathlib import Path

import pytest

from harness import BUILD, PATIENCE

CHECKOUT = Path(__file__).resolve().parents[2]


def output_of(*words, **options):
    done = subprocess.run(words, capture_output=True, text=True, timeout=PATIENCE, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def package(installation):
    output_of(CHECKOUT / "installer/build-deb", BUILD, installation.root / "made here")
    [made] = (installation.root / "made here").iterdir()
    return made


@pytest.fixture(scope="module")
def prefix(installation, package):
    output_of("dpkg-deb", "--extract", package, installation.root / "unpacked")
    return (installation.root / "unpacked/usr").rename(installation.root / "my programs")


def test_lintian_finds_nothing(package):
    output_of("lintian", "--fail-on", "error,warning", package)


def test_it_depends_on_what_runs_and_not_on_what_builds(package):
    def named(field):
        return {entry.split()[0] for entry in output_of("dpkg-deb", "--field", package, field).split(",")}

    assert named("Depends") >= {"bubblewrap", "qemu-system-x86", "mmdebstrap", "uidmap", "libvirt0", "libqt6charts6"}
    assert not [name for name in named("Depends") if name.endswith("-dev") or name in ("cmake", "skopeo")]
    assert named("Recommends") == {"skopeo", "umoci"}
    assert named("Built-Using") >= {"glibc", "libbpf", "openssl"}


def test_it_has_every_helper_and_no_path_of_the_checkout(prefix):
    assert sorted(os.listdir(prefix / "libexec/mayfly")) == sorted(os.listdir(BUILD / "libexec/mayfly"))
    for program in [*prefix.glob("bin/*"), *prefix.glob("libexec/mayfly/*")]:
        assert not any(bytes(path) + b"/" in program.read_bytes() for path in (CHECKOUT, BUILD.resolve())), program


def test_a_tool_runs_and_its_bundle_belongs_to_the_console(home, prefix, tmp_path):
    def mayfly(*words):
        client = home.spawn(home.work / "link", *words)
        stdout, stderr = client.communicate(timeout=PATIENCE)
        assert client.returncode == 0, stderr
        return stdout.decode()

    (home.work / "link").symlink_to(prefix / "bin/mayfly")
    examples = prefix / "share/doc/mayfly/examples"
    mayfly("run", examples / "report.py", "--input", examples / "data.csv")
    [run] = json.loads(mayfly("runs", "--json"))
    assert (run["status"], run["outcome"]) == ("SUCCEEDED", "PASS")
    engine = json.loads(mayfly("engine", "status", "--json"))["pid"]
    assert Path(f"/proc/{engine}/exe").readlink() == prefix / "libexec/mayfly/mayfly-engine"

    mayfly("evidence", "export", run["id"], "--to", "case.mayfly")
    shutil.copytree(prefix / "share/mime", tmp_path / "mime")
    output_of("update-mime-database", tmp_path / "mime")
    info = output_of("gio", "info", "--attributes=standard::content-type", home.work / "case.mayfly",
                     env=os.environ | {"XDG_DATA_HOME": str(tmp_path)})
    kind = info.split()[-1]
    assert f"\nMimeType={kind};\n" in (prefix / "share/applications/mayfly-console.desktop").read_text()
    assert (prefix / f"share/icons/hicolor/scalable/mimetypes/{kind.replace('/', '-')}.svg").exists()


def test_the_desktop_files_are_valid(prefix):
    assert output_of("desktop-file-validate", prefix / "share/applications/mayfly-console.desktop") == ""
    report = subprocess.run(["appstreamcli", "validate", "--no-net", *prefix.glob("share/metainfo/*")],
                            capture_output=True, text=True)
    # The project has no web site, which AppStream 1.0 warns of.
    faults = re.findall(r"^ *[EW]: \S+ (\S+)", report.stdout, re.M)
    assert report.returncode == 0 or faults == ["url-homepage-missing"], report.stdout


def helps(program, *path):
    """The help of this command, and of all below it."""
    text = output_of(program, *path, "--help")
    yield " ".join(["mayfly", *path]), text
    for name in re.findall(r"^  ([a-z-]+)", text.partition("\nSubcommands:\n")[2].split("\n\n")[0], re.M):
        yield from helps(program, *path, name)


def test_the_manual_page_has_every_command_and_option(prefix):
    page = output_of("man", "--local-file", prefix / "share/man/man1/mayfly.1.gz", env=os.environ | {"MANWIDTH": "500"})
    parts = re.split(r"^   (mayfly .*)\n", page.partition("\nEXIT STATUS\n")[0], flags=re.M)
    sections = dict(zip(["mayfly", *parts[1::2]], parts[::2]))
    commands = dict(helps(prefix / "bin/mayfly"))
    assert "mayfly evidence export" in commands and list(sections) == list(commands)
    for name, text in commands.items():
        for option in set(re.findall(r"^  (?:-\w,)?(--[a-z-]+)", text, re.M)) - {"--help"}:
            assert re.search(rf"^ +(-\w, )?{option}\b", sections[name], re.M), (name, option)
    assert "mayfly evidence export [OPTION...] --to FILE ID...\n" in page
    assert "The signed policy to run under. Default: default.\n" in page


COMPLETIONS = {
    "mayfly quar": "mayfly quarantine",
    "mayfly evidence che": "mayfly evidence checkpoint",
    "mayfly run --ove": "mayfly run --overwrite",
    "mayfly run --policy ana": "mayfly run --policy analysis",
    "mayfly run --policy=ana": "mayfly run --policy=analysis",
    "mayfly run --policy od": "mayfly run --policy od",
    "mayfly run -i --tenant run my": r"mayfly run -i --tenant run my\ tool.py",
    "mayfly run --output re": "mayfly run --output results/",
    "mayfly run tool.py --input rea": "mayfly run tool.py --input readings.csv",
    "mayfly run tool.py -- --ove": "mayfly run tool.py -- --ove",
    "mayfly show rea": "mayfly show rea",
    "mayfly manu": "mayfly manu",
}

# In each, Ctrl+T prints the line as it stands, and clears it.
SHELLS = {
    "bash": (["bash", "--norc"], r"""source /usr/share/bash-completion/bash_completion
             bind -x '"\C-t": printf "<%s>\n" "$READLINE_LINE"; READLINE_LINE='"""),
    "zsh": (["zsh", "-f"], r"""fpath+=("$XDG_DATA_DIRS/zsh/vendor-completions"); autoload compinit; compinit -uD
            show() { print -r "<$BUFFER>"; BUFFER= }; zle -N show; bindkey -e '^T' show"""),
}


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes(shell, prefix, tmp_path):
    words, set_up = SHELLS[shell]
    for name in "my tool.py", "readings.csv", "results/a", "home/policies/analysis.jws", "home/policies/odd;one.jws":
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / ".set-up").write_text(set_up)
    environment = {"PATH": f"{prefix}/bin:{os.defpath}", "XDG_DATA_DIRS": f"{prefix}/share", "TERM": "vt100",
                   "HOME": str(tmp_path), "MAYFLY_HOME": str(tmp_path / "home"), "PS1": "ready: "}
    ours, theirs = pty.openpty()

    def type_until(keys, pattern):
        os.write(ours, keys.encode())
        shown = ""
        while not (found := re.search(pattern, shown, re.S)):
            assert select.select([ours], [], [], PATIENCE)[0], shown
            shown += os.read(ours, 4096).decode()
        return found

    with subprocess.Popen(["setsid", "--ctty", *words], stdin=theirs, stdout=theirs, stderr=theirs, cwd=tmp_path,
                          env=environment) as process:
        try:
            type_until("", "ready: ")
            type_until("source ./.set-up\n", "\n.*ready: ")
            completed = {line: type_until(line + "\t\x14", "<(mayfly.*?) ?>")[1] for line in COMPLETIONS}
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
    assert completed == COMPLETIONS
    assert os.listdir(tmp_path / "home") == ["policies"]
