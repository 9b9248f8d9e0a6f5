"""What the stages of a preparation share. Each is the tool of one run, and its argument is the order."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any, NoReturn

INPUT = Path("/workspace/input")
OUTPUT = Path("/workspace/output")
WORK = Path("/workspace/work")
# What becomes the layer, and what is only needed to build it.
LAYER = WORK / "layer"
DOWNLOADS = WORK / "downloads"
# Both runs are given a folder that is being prepared, so that only the second need copy it.
PROJECT = INPUT / "project.d"

Record = dict[str, Any]

order: Record = json.loads(sys.argv[1])


def give_up(cause: str) -> NoReturn:
    sys.exit(f"ERROR: {cause}")


def run(*command: str | Path, **variables: str) -> None:
    if status := subprocess.call(command, cwd=LAYER, env=os.environ | variables):
        sys.exit(status)


def begin_fetching() -> None:
    DOWNLOADS.mkdir()
    LAYER.mkdir()


def begin_building() -> None:
    LAYER.mkdir()
    if order["kind"] == "folder":
        run("cp", "-R", "--preserve=timestamps", "--reflink=never", f"{PROJECT}/.", ".")
    run("tar", "-xf", INPUT / "fetched.tar", "-C", WORK)


def report(name: str, value: Record) -> None:
    (OUTPUT / name).write_text(json.dumps(value, indent=1))


def scripts_at_the_top(*endings: str) -> dict[str, str]:
    return {file.name: file.name for file in LAYER.iterdir()
            if file.suffix in endings and file.name != "setup.py" and not file.name.startswith(".")}


def finish_building(commands: dict[str, str]) -> None:
    report("commands.json", commands)
    run("tar", "-cf", OUTPUT / "layer.tar", ".")
