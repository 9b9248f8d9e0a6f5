"""What the stages of a preparation share. Each is the tool of one run, and its argument is the order."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

INPUT = Path("/workspace/input")
OUTPUT = Path("/workspace/output")
WORK = Path("/workspace/work")
# What becomes the layer, and what is only needed to build it.
LAYER = WORK / "layer"
DOWNLOADS = WORK / "downloads"

order = json.loads(sys.argv[1])


def give_up(cause):
    sys.exit(f"ERROR: {cause}")


def run(*command, **variables):
    if status := subprocess.call(command, cwd=LAYER, env=os.environ | variables):
        sys.exit(status)


def begin_fetching():
    DOWNLOADS.mkdir()
    if order["kind"] == "folder":
        shutil.copytree(INPUT / order["subject"], LAYER, symlinks=True)
    LAYER.mkdir(exist_ok=True)
    os.chdir(LAYER)


def begin_building():
    subprocess.run(["tar", "-xf", INPUT / "fetched.tar", "-C", WORK], check=True)


def report(name, value):
    (OUTPUT / name).write_text(json.dumps(value, indent=1))


def scripts_at_the_top(*endings):
    return {file.name: file.name for file in LAYER.iterdir()
            if file.suffix in endings and file.name != "setup.py" and not file.name.startswith(".")}


def finish_building(commands):
    report("commands.json", commands)
    run("tar", "-cf", OUTPUT / "layer.tar", ".")
