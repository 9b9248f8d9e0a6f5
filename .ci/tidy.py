"""Runs clang-tidy on the given source files, in the translation units of build/compile_commands.json.

A unit that has passed with the same text, headers, checks and flags is skipped.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
# Older versions spend most of their time in system headers.
TIDY = "clang-tidy-22"
CHECKS = ROOT / ".clang-tidy"
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "mayfly-tidy"


@dataclass(frozen=True)
class Unit:
    path: Path
    flags: tuple[str, ...]
    object_file: str


def units_by_source() -> dict[Path, Unit]:
    units = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        _compiler, *flags, _dash_o, object_file, _dash_c, path = shlex.split(entry["command"])
        unit = Unit(Path(path), tuple(flags), object_file)
        for source in [path, *re.findall(r'^#include "(/.*\.cpp)"', unit.path.read_text(), re.MULTILINE)]:
            units[Path(source).resolve()] = unit
    return units


def fingerprint(unit: Unit) -> str:
    listing = subprocess.check_output(["ninja", "-t", "deps", unit.object_file], cwd=BUILD, text=True)
    included = [BUILD / line.strip() for line in listing.splitlines() if line.startswith(" ")]
    if not included:
        sys.exit(f"{unit.path} has not been compiled")
    digest = hashlib.sha256(subprocess.check_output([TIDY, "--version"]))
    for text in [" ".join(unit.flags).encode(), *(path.read_bytes() for path in [CHECKS, *included])]:
        digest.update(text.replace(bytes(ROOT), b""))
    return digest.hexdigest()


def passes(unit: Unit) -> bool:
    record = PASSES / fingerprint(unit)
    if record.exists():
        return True
    done = subprocess.run([TIDY, "--quiet", f"--config-file={CHECKS}", unit.path, "--", *unit.flags],
                          cwd=BUILD, capture_output=True, text=True)
    if done.returncode != 0:
        print(f"{done.stdout}{done.stderr}clang-tidy exited with {done.returncode}", flush=True)
        return False
    PASSES.mkdir(parents=True, exist_ok=True)
    record.touch()
    return True


def main() -> int:
    known = units_by_source()
    sources = [Path(name).resolve() for name in sys.argv[1:]]
    if strays := [str(source) for source in sources if source not in known]:
        sys.exit(f"not part of the build: {', '.join(strays)}")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(passes, dict.fromkeys(known[source] for source in sources)))) else 1


if __name__ == "__main__":
    sys.exit(main())
