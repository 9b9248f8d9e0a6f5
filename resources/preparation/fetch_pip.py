"""Downloads a package, all that it depends on, and all that is needed to build those that come as source.

pip runs a source package to learn what it depends on. Here it is made to read that instead, and this process can
start no program: so a change in pip could make fetching fail, but not make it run a package.
"""

import hashlib
import os
import re
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pip._internal.cli.main import main as pip
from pip._internal.distributions.sdist import SourceDistribution
from pip._internal.exceptions import InstallationError
from pip._internal.operations.prepare import RequirementPreparer
from pip._internal.req import req_file
from pip._vendor.packaging.utils import canonicalize_name

import source_tree
from stage import DOWNLOADS, INPUT, LAYER, OUTPUT, PROJECT, WORK, Record, begin_fetching, order, report

chosen: list[Record] = []
handle_option_line = req_file.handle_option_line


def forbid_programs(event: str, _: object) -> None:
    if event in ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.fork"):
        raise PermissionError("(a dependency from git cannot be fetched without running its code)")


def read_metadata(distribution: Any, *_: object, **__: object) -> None:
    requirement = distribution.req
    source = Path(requirement.unpacked_source_directory)
    requirement.load_pyproject_toml()
    requirement.needed_to_build = (requirement.pyproject_requires or []) + source_tree.build_requirements(source)
    folder = Path(tempfile.mkdtemp()) / "source.dist-info"
    folder.mkdir()
    (folder / "METADATA").write_text(source_tree.metadata_of(source, requirement.name or "unnamed"))
    requirement.metadata_directory = str(folder)
    if not requirement.name:
        requirement._set_requirement()


def heed_options(options: Any, file: str, line: int, *rest: object) -> None:
    """A requirements file is the package's own, and has no say in where packages come from."""
    ours = [url.rstrip("/") for url in order["registries"]]
    for url in (options.index_url, *options.extra_index_urls, *options.find_links):
        if url and url.rstrip("/") not in ours:
            raise InstallationError(f"line {line} of {Path(file).name} names a registry of its own. "
                                    "If you trust it, give it with --registry")
    options.trusted_hosts = []
    handle_option_line(options, file, line, *rest)


def download(*words: str) -> list[Record]:
    """Gives pip's choices."""
    first, *others = order["registries"]
    plain = [urlsplit(url).netloc for url in order["registries"] if url.startswith("http:")]
    chosen.clear()
    if status := pip(["download", "--dest", str(DOWNLOADS), "--no-cache-dir", "--disable-pip-version-check",
                      "--no-input", "--progress-bar=off", "--retries=2", "--no-clean", "--index-url", first,
                      *(f"--extra-index-url={url}" for url in others), *(f"--trusted-host={host}" for host in plain),
                      *words]):
        sys.exit(status)
    return list(chosen)


def digest_of(file: str | Path) -> str:
    with open(file, "rb") as content:
        return "sha256:" + hashlib.file_digest(content, "sha256").hexdigest()


def keep(_: object, requirement: Any) -> None:
    link = requirement.link
    if not (link.is_file or link.has_hash or requirement.hash_options):
        raise InstallationError(f"{link.filename} has no published digest, so its download cannot be checked")
    is_folder = link.is_existing_dir()
    path = Path(link.file_path) if is_folder else DOWNLOADS / Path(requirement.local_file_path).name
    # A package may be needed twice, as by another and by that one's build.
    if not path.exists():
        shutil.copy(requirement.local_file_path, path)
    chosen.append({"name": canonicalize_name(requirement.name), "version": str(requirement.get_dist().version),
                   "integrity": "" if is_folder else digest_of(path), "source": link.url_without_fragment,
                   "path": os.path.normpath(path), "needs": getattr(requirement, "needed_to_build", [])})


def fetch_folder() -> tuple[list[Record], Record]:
    os.chdir(PROJECT)
    listing = PROJECT / "requirements.txt"
    packages = download("-r", listing.name) if listing.exists() else []
    if source_tree.is_project(PROJECT) and not any(package["path"] == str(PROJECT) for package in packages):
        # Apart from the requirements, which may have hashes, as a folder cannot.
        (WORK / "pins").write_text("".join(f"{each['name']}=={each['version']}\n" for each in packages))
        packages += download("-c", str(WORK / "pins"), ".")
    project = next((package for package in packages if package["path"] == str(PROJECT)), {"name": "", "version": "0"})
    lists = [file for file in (listing, PROJECT / "pyproject.toml", PROJECT / "setup.py") if file.exists()]
    return packages, project | {"integrity": digest_of(lists[0])}


def fetch_package() -> tuple[list[Record], Record]:
    if order["kind"] == "file":
        packages = download(str(INPUT / order["subject"]))
        return packages, next(package for package in packages if package["source"].startswith("file:"))
    packages = download(order["subject"])
    name = canonicalize_name(re.split(r"[^\w.-]", order["subject"])[0])
    return packages, next(package for package in packages if package["name"] == name)


def fetch_builders(packages: list[Record]) -> list[Record]:
    """Each source package is built apart, so each may have its own versions of them."""
    builders: list[Record] = []
    asked: list[list[str]] = [[]]
    waiting = list(packages)
    while waiting:
        if (needs := waiting.pop()["needs"]) not in asked:
            asked.append(needs)
            more = download("--", *needs)
            builders += more
            waiting += more
    return builders


def as_built(path: str) -> str:
    """The build works on a copy of the project."""
    return str(LAYER / Path(path).relative_to(PROJECT)) if Path(path).is_relative_to(PROJECT) else path


def described(package: Record, *keys: str) -> Record:
    return {key: package[key] for key in ("name", "version", "integrity", *keys) if key in package}


sys.addaudithook(forbid_programs)
SourceDistribution.prepare_distribution_metadata = read_metadata
RequirementPreparer.save_linked_requirement = keep
req_file.handle_option_line = heed_options

if token := os.environ.get("REGISTRY_TOKEN"):
    (WORK / "netrc").write_text(f"machine {urlsplit(order['registries'][0]).hostname} login __token__ password {token}")
    os.environ["NETRC"] = str(WORK / "netrc")

begin_fetching()
packages, subject = fetch_folder() if order["kind"] == "folder" else fetch_package()
needed = {package["path"]: described(package) for package in packages}
builders = {package["path"]: described(package) | {"build_only": True} for package in fetch_builders(packages)}
report("packages.json", {"subject": described(subject, "source"), "components": list((builders | needed).values())})
(WORK / "plan").write_text("\n".join([subject["name"], *map(as_built, needed)]))
with tarfile.open(OUTPUT / "fetched.tar", "w") as archive:
    for name in ("downloads", "plan"):
        archive.add(WORK / name, name)
