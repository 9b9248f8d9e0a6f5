"""Fills npm's cache with a package and all that it depends on, and locks their versions."""

import base64
import hashlib
import os
import shutil
from pathlib import Path

from npm_stage import installed, npm, read
from stage import INPUT, LAYER, OUTPUT, PROJECT, WORK, Record, begin_fetching, give_up, order, report, run

# All that npm needs of a project, and of the packages within it, to choose versions.
MANIFESTS = ("package.json", "package-lock.json", "npm-shrinkwrap.json", "yarn.lock", ".tgz", ".tar", ".tar.gz")


def integrity_of(path: str, package: Record) -> str:
    """The strongest of its digests, which is the one that npm checked."""
    digests = dict(digest.split("-", 1) for digest in package.get("integrity", "").split())
    for algorithm in ("sha512", "sha384", "sha256", "sha1"):
        if algorithm in digests:
            return f"{algorithm}:{base64.b64decode(digests[algorithm]).hex()}"
    if package.get("inBundle") or package.get("resolved", "").startswith("file:"):
        return ""
    give_up(f"{path} has no published digest, so its download cannot be checked")


def component(path: str, package: Record) -> Record:
    return {"name": package.get("name") or path.rpartition("node_modules/")[2],
            "version": package.get("version") or "0", "integrity": integrity_of(path, package)}


def lockfile() -> Path:
    shrinkwrap = LAYER / "npm-shrinkwrap.json"
    return shrinkwrap if shrinkwrap.exists() else LAYER / "package-lock.json"


def install(*words: str) -> None:
    npm(*words, "--ignore-scripts", "--no-bin-links",
        NODE_OPTIONS=f"--require={INPUT}/no_programs.cjs --require={INPUT}/no_unpacking.cjs")


def other_files(folder: str, _: list[str]) -> list[str]:
    return [entry.name for entry in os.scandir(folder)
            if entry.is_file(follow_symlinks=False) and not entry.name.endswith(MANIFESTS)]


def fetch_folder() -> Record:
    shutil.copytree(PROJECT, LAYER, symlinks=True, ignore=other_files, dirs_exist_ok=True)
    if lockfile().exists():
        install("ci")
    else:
        print("The folder has no package-lock.json, so versions are chosen now.")
        install("install")
    project = read("package.json")
    return {"name": project.get("name") or "", "version": project.get("version") or "0",
            "integrity": "sha256:" + hashlib.sha256(lockfile().read_bytes()).hexdigest()}


def fetch_package() -> Record:
    (LAYER / "package.json").write_text('{"private": true}')
    wanted = order["subject"]
    if order["kind"] == "file":
        shutil.copy(INPUT / wanted, LAYER / "package.tgz")
        wanted = "./package.tgz"
    install("install", "--save-exact", wanted)
    [name] = read("package.json")["dependencies"]
    package = installed()[f"node_modules/{name}"]
    return component(name, package) | {"source": package.get("resolved", "")}


begin_fetching()
subject = fetch_folder() if order["kind"] == "folder" else fetch_package()
report("packages.json", {"subject": subject, "components": [
    component(path, package) for path, package in installed().items()
    if "node_modules/" in path and not package.get("link")]})
run("tar", "-cf", OUTPUT / "fetched.tar", "-C", WORK, "--exclude=node_modules", "layer", "downloads")
