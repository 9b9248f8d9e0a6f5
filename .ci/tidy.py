"""Runs clang-tidy on the given source files, as build/compile_commands.json compiles them.

Most of clang-tidy's time goes to the standard headers, so the files of one target are checked as one translation
unit. If that does not compile, as when two of them have the same private name, they are checked one by one. A target
that has passed with the same text, headers, checks and flags is skipped.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
CHECKS = ROOT / ".clang-tidy"
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "mayfly-tidy"


@dataclass(frozen=True)
class Source:
    path: Path
    flags: tuple[str, ...]
    object_file: str


def compiled_sources() -> dict[Path, Source]:
    sources = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        _compiler, *flags, _dash_o, object_file, _dash_c, path = shlex.split(entry["command"])
        sources[Path(path).resolve()] = Source(Path(path), tuple(flags), object_file)
    return sources


def fingerprint(batch: list[Source]) -> str:
    objects = [each.object_file for each in batch]
    listing = subprocess.check_output(["ninja", "-t", "deps", *objects], cwd=BUILD, text=True)
    headers = [BUILD / line.strip() for line in listing.splitlines() if line.startswith(" ")]
    digest = hashlib.sha256(subprocess.check_output(["clang-tidy", "--version"]))
    digest.update(" ".join(batch[0].flags).replace(str(ROOT), "").encode())
    for path in dict.fromkeys([CHECKS, *(each.path for each in batch), *headers]):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def findings_in(sources: list[Source]) -> str:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        print(*(f'#include "{each.path}" // NOLINT(bugprone-suspicious-include)' for each in sources),
              sep="\n", file=unit, flush=True)
        done = subprocess.run(["clang-tidy", "--quiet", f"--config-file={CHECKS}", unit.name, "--", *sources[0].flags],
                              cwd=BUILD, capture_output=True, text=True)
    return "" if done.returncode == 0 else f"{done.stdout}{done.stderr}clang-tidy exited with {done.returncode}\n"


def passes(batch: list[Source]) -> bool:
    record = PASSES / fingerprint(batch)
    if record.exists():
        return True
    findings = findings_in(batch)
    if "[clang-diagnostic-error]" in findings and len(batch) > 1:
        print(f"Checking one by one, because of: {findings.splitlines()[0]}", flush=True)
        findings = "".join(findings_in([each]) for each in batch)
    print(findings, end="", flush=True)
    if not findings:
        PASSES.mkdir(parents=True, exist_ok=True)
        record.touch()
    return not findings


def main() -> int:
    known = compiled_sources()
    batches: dict[tuple[str, ...], list[Source]] = defaultdict(list)
    for name in sys.argv[1:]:
        source = known.get(Path(name).resolve())
        if source is None:
            sys.exit(f"{name} is not part of the build")
        batches[(source.object_file.partition(".dir/")[0], *source.flags)].append(source)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(passes, batches.values()))) else 1


if __name__ == "__main__":
    sys.exit(main())
