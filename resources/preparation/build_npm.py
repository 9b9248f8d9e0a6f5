"""Installs from the cache, with every install script."""

import posixpath

from npm_stage import installed, npm, read
from stage import LAYER, Record, begin_building, finish_building, order, scripts_at_the_top


def commands_of(name: str, package: Record, folder: str) -> dict[str, str]:
    commands = package.get("bin") or {}
    if isinstance(commands, str):
        commands = {name.rpartition("/")[2]: commands}
    return {command: posixpath.normpath(f"{folder}/{file}") for command, file in commands.items()}


def commands_of_project(project: Record) -> dict[str, str]:
    if project.get("main") and not project.get("bin"):
        # As Node.js looks for it.
        for main in (posixpath.normpath(project["main"] + ending) for ending in ("", ".js", "/index.js")):
            if (LAYER / main).is_file():
                return {posixpath.basename(main): main}
    return commands_of(project.get("name", "main"), project, ".") or scripts_at_the_top(".js", ".mjs", ".cjs")


begin_building()
project = read("package.json")
npm("ci", "--offline", "--foreground-scripts")
if order["kind"] == "folder":
    finish_building(commands_of_project(project))
else:
    (LAYER / "package.tgz").unlink(missing_ok=True)
    [name] = project["dependencies"]
    finish_building(commands_of(name, installed()[f"node_modules/{name}"], f"node_modules/{name}"))
