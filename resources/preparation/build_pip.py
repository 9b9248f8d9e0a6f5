"""Installs exactly what was downloaded, building those packages that came as source."""

import importlib.metadata

from stage import DOWNLOADS, LAYER, WORK, begin_building, finish_building, order, run, scripts_at_the_top

BASE = LAYER / ".python"


def commands_of(package: importlib.metadata.Distribution) -> dict[str, str]:
    """Its console scripts or else, as for `python -m`, its packages that have a __main__."""
    files = package.files or []
    names = [file.name for file in files if file.parts[0] == ".." and file.parent.name == "bin"]
    if not names:
        names = [file.parts[0] for file in files if file.parts[1:] == ("__main__.py",)]
        (BASE / "bin").mkdir(exist_ok=True)
        for name in names:
            (BASE / "bin" / name).write_text(
                f"#!/usr/bin/python3\nimport runpy\nrunpy.run_module({name!r}, run_name='__main__', alter_sys=True)\n")
    return {name: f".python/bin/{name}" for name in names}


begin_building()
subject, *paths = (WORK / "plan").read_text().split("\n")
if paths:
    run("pip", "install", "--user", "--break-system-packages", "--ignore-installed", "--no-index", "--no-cache-dir",
        "--find-links", DOWNLOADS, "--disable-pip-version-check", "--no-warn-script-location", "--no-warn-conflicts",
        *paths, PYTHONUSERBASE=str(BASE))
sites = [str(site) for site in BASE.glob("lib/*/site-packages")]
found = list(importlib.metadata.distributions(name=subject, path=sites)) if subject else []
commands = commands_of(found[0]) if found else {}
if order["kind"] == "folder" and not commands:
    commands = scripts_at_the_top(".py") or {file.name: f".python/bin/{file.name}" for file in BASE.glob("bin/*")}
finish_building(commands)
