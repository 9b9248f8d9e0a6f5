"""The manual's links lead somewhere, and its commands exist. No VM is started."""

import re
import subprocess
from functools import cache
from pathlib import Path

import pytest

from harness import BUILD

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
BLOCK = re.compile(r"^ *```\w*\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)
SPAN = re.compile(r"`([^`]+)`")


def prose_of(page):
    return BLOCK.sub("", page.read_text())


def links_in(page):
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", SPAN.sub("", prose_of(page)))


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def command_lines_in(page):
    """What follows each `mayfly` in code, up to a comment, a pipe or the like."""
    lines = "".join(BLOCK.findall(page.read_text())).splitlines()
    lines += [span.replace("\n", " ") for span in SPAN.findall(prose_of(page))]
    unquoted = [re.sub(r"'[^']*'|\"[^\"]*\"", "TEXT", line) for line in lines]
    return [rest for line in unquoted for rest in re.findall(r"(?:^ *|[$|;&] +|bin/)mayfly ([^#|;&<>]*)", line)]


def commands_in_reference():
    table = prose_of(DOCS / "cli.md").partition("\n## ")[0]
    return SPAN.findall(" ".join(re.findall(r"^\| (?!`mayfly`)(.*?) \|", table, re.MULTILINE)))


@cache
def help_of(command):
    return subprocess.run([BUILD / "bin/mayfly", *command, "--help"], capture_output=True, text=True, check=True).stdout


def subcommands_of(command):
    listing = help_of(command).partition("\nSubcommands:\n")[2].partition("\n\n")[0]
    return re.findall(r"^  ([a-z][\w-]*)", listing, re.MULTILINE)


def commands_under(command=()):
    return {leaf for name in subcommands_of(command) for leaf in commands_under((*command, name))} or {command}


def parse(line):
    """The command that a line names, and the words that it does not know. A word in capitals stands for any."""
    words = [word.strip("[]") for word in line.partition(" -- ")[0].split()]
    command = ()
    while words and words[0][0].islower() and subcommands_of(command):
        command += (words.pop(0),)
        # The parent's list would not do, as it leaves out the commands that are for programs.
        if f"Usage: mayfly {' '.join(command)} " not in help_of(command):
            return command, [command[-1]]
    options = ",".join(re.findall(r"^  (-[\w,-]+)", help_of(command), re.MULTILINE)).split(",")
    return command, [word for word in words if re.match(r"--?[a-z]", word) and word.partition("=")[0] not in options]


def test_every_link_and_anchor_resolves():
    broken = []
    for page in PAGES:
        for path, anchor in links_in(page):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_the_index_lists_every_page():
    listed = {path for path, _ in links_in(DOCS / "README.md")}
    assert {page.name for page in PAGES} - listed == {"README.md"}


def test_every_command_line_names_a_real_command_and_real_options():
    lines = [(page.name, line) for page in PAGES for line in command_lines_in(page)]
    assert len(lines) > 100
    lines += [("cli.md", line) for line in commands_in_reference()]
    assert [(name, line, unknown) for name, line in lines if (unknown := parse(line)[1])] == []


def test_the_reference_has_every_command():
    assert {parse(line)[0] for line in commands_in_reference()} == commands_under()


@pytest.mark.parametrize("line, unknown", [
    ("rnu tool.py", ["rnu"]),
    ("policy sing FILE", ["sing"]),
    ("run tool.py [--inptu PATH] -x", ["--inptu", "-x"]),
    ("policy sign FILE --policy NAME", ["--policy"]),
    ("run -t --policy=interactive bash -- --norc", []),
])
def test_a_mistake_in_a_command_line_is_noticed(line, unknown):
    assert parse(line)[1] == unknown
