"""What the source of a Python package says of itself, read without running any of it."""

import ast
import configparser
import email
import importlib.metadata
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any


def text_of(file: Path) -> str:
    return file.read_text("utf-8-sig", "replace") if file.is_file() else ""


def pyproject_of(folder: Path) -> dict[str, Any]:
    return tomllib.loads(text_of(folder / "pyproject.toml"))


def is_project(folder: Path) -> bool:
    return (folder / "setup.py").exists() or bool({"project", "build-system"} & pyproject_of(folder).keys())


def setup_arguments(folder: Path) -> dict[str | None, Any]:
    """Those that setup.cfg gives, and those that are literals in setup.py."""
    settings = configparser.ConfigParser(interpolation=None, strict=False)
    settings.read_string(text_of(folder / "setup.cfg"))
    arguments: dict[str | None, Any] = {
        key: value for section in ("metadata", "options") if section in settings
        for key, value in settings[section].items() if not value.startswith(("attr:", "file:"))}
    with suppress(SyntaxError):
        for call in ast.walk(ast.parse(text_of(folder / "setup.py"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func).endswith("setup"):
                for keyword in call.keywords:
                    with suppress(ValueError):
                        arguments[keyword.arg] = ast.literal_eval(keyword.value)
    return arguments


def listed(requirements: str | list[str] | None) -> list[str]:
    lines = requirements.splitlines() if isinstance(requirements, str) else requirements or []
    return [line.strip() for line in lines if line.strip()]


def build_requirements(folder: Path) -> list[str]:
    return listed(setup_arguments(folder).get("setup_requires"))


def metadata_of(folder: Path, usual_name: str) -> str:
    """As the text of a METADATA file."""
    published = email.message_from_string(text_of(folder / "PKG-INFO"))
    project = pyproject_of(folder).get("project", {})
    arguments = setup_arguments(folder)
    eggs = [importlib.metadata.PathDistribution(egg) for egg in (*folder.glob("*.egg-info"),
                                                                 *folder.glob("src/*.egg-info"))]
    requirements = (published.get_all("Requires-Dist") or (eggs and eggs[0].requires) or project.get("dependencies")
                    or listed(arguments.get("install_requires")))
    fields = [("Metadata-Version", "2.1"),
              ("Name", published["Name"] or project.get("name") or arguments.get("name") or usual_name),
              ("Version", published["Version"] or project.get("version") or arguments.get("version") or "0"),
              ("Requires-Python", published["Requires-Python"] or project.get("requires-python")),
              *(("Provides-Extra", extra) for extra in published.get_all("Provides-Extra", [])),
              *(("Requires-Dist", requirement) for requirement in requirements)]
    return "".join(f"{name}: {value}\n" for name, value in fields if value)
