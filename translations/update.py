#!/usr/bin/python3
"""Brings each .ts file here up to date with the sources, and lists what is left to translate."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

sys.dont_write_bytecode = True
import engine_text  # noqa: E402

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = "/usr/lib/qt6/bin/lupdate"
# Each folder of the console, by the name under which its headers are included.
CONSOLE = {"console": "app", "ui": "ui", "monitor": "monitor", "policy-editor": "policy-editor",
           "evidence-viewer": "evidence-viewer", "mcp-inspector": "mcp-inspector"}
# Sources whose words go only to the command line, an agent, a report, a schema or the inside of a VM, or are syntax.
UNSHOWN_SOURCE = re.compile(r"executor/(agent|broker|preparation|report|selftest)/|executor/guest/(?!Trace|ToolProcess)"
                            r"|/(Outline|Reference|JsonSchema|Quantity|Highlighter|Theme)\.cpp"
                            r"|/(BrokerDocuments|BrokerRequests|Sandboxes)\.(cpp|h)")
PLACEHOLDER = re.compile(r"%L?[\dn]")


def sources_in(folder: Path, pattern: str) -> list[Path]:
    return sorted(path for path in folder.glob(pattern) if path.suffix in (".cpp", ".h"))


def write_engine_source(target: Path, sources: list[Path]) -> None:
    """The engine's wording, in a form that lupdate reads."""
    shown = [source for source in sources if not UNSHOWN_SOURCE.search(str(source))]
    with target.open("w") as lines:
        for template, whole in engine_text.templates(shown).items():
            if whole:
                print(f"//: {whole}", file=lines)
            print(f'QT_TRANSLATE_NOOP("Engine", {json.dumps(template, ensure_ascii=False)});', file=lines)


def copy_console(scratch: Path) -> list[Path]:
    """lupdate takes `m_x = ui::make(tr(...))` in a class for a member of a class `ui`, so it reads copies without."""
    for name, folder in CONSOLE.items():
        (scratch / name).mkdir()
        for source in sources_in(ROOT / folder, "*"):
            (scratch / name / source.name).write_text(re.sub(r"(?<![:\w])ui::", "", source.read_text()))
    return sources_in(scratch, "*/*")


def update(catalogues: list[Path], scratch: Path) -> None:
    console = copy_console(scratch)
    starters = sorted(ROOT.glob("resources/policies/*.json"))
    write_engine_source(scratch / "Engine.cpp", sources_in(ROOT / "executor", "*/*") + starters + console)
    for catalogue in catalogues:
        # English needs a translation only where a number chooses the form.
        options = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
        run = subprocess.run([LUPDATE, "-silent", "-locations", "none", "-no-obsolete", "-disable-heuristic", "number",
                              *options, "-I", scratch, scratch / "Engine.cpp", *console, "-ts", catalogue],
                             stderr=subprocess.PIPE, text=True)
        # It only warns of a tr() whose context will be another at run time.
        if run.returncode != 0 or run.stderr:
            sys.exit(f"lupdate: {run.stderr}")


def messages(catalogue: Path) -> dict[str, ElementTree.Element]:
    return {f"{context.findtext('name')}: {message.findtext('source')!r}": message
            for context in ElementTree.parse(catalogue).iter("context") for message in context.iter("message")}


def fault_in(message: ElementTree.Element) -> str | None:
    source = message.findtext("source", "")
    translation = next(message.iter("translation"))
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if translation.get("type") or not all(form.strip() for form in forms):
        return "is not translated"
    for form in forms:
        # A form for one number alone may leave the number out.
        optional = {"%n", "%Ln"} if form is not forms[-1] else set()
        if set(PLACEHOLDER.findall(form)) - optional != set(PLACEHOLDER.findall(source)) - optional:
            return "has other placeholders in its translation"
    return None


def problems(catalogue: Path, updated: Path) -> Iterator[str]:
    present, wanted = messages(catalogue), messages(updated)
    for key in present.keys() - wanted.keys():
        yield f"{key} is no longer in the sources"
    for key in wanted:
        if fault := fault_in(present[key]) if key in present else "is missing":
            yield f"{key} {fault}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing")
    check = parser.parse_args().check
    catalogues = sorted((ROOT / "translations").glob("*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        updated = [Path(shutil.copy(catalogue, scratch)) if check else catalogue for catalogue in catalogues]
        update(updated, Path(scratch))
        found = [f"{catalogue.name}: {problem}" for catalogue, fresh in zip(catalogues, updated)
                 for problem in problems(catalogue, fresh)]
    print(*found, f"Problems in the translations: {len(found)}", sep="\n")
    if found:
        print("Run translations/update.py, and then see docs/translating.md.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
