"""Asks npm and pip where they fetch from when nothing is configured. It uses no network."""

import subprocess
from pathlib import Path

from pip._internal.models.index import PyPI

from stage import report

# `npm config get` would load five hundred modules to say the same.
npm = subprocess.check_output(["node", "-p", "require('npm-registry-fetch/lib/default-opts.js').registry"],
                              cwd=Path("/usr/bin/npm").resolve().parent)
report("registries.json", {"npm": npm.decode().strip(), "pip": PyPI.simple_url, "pip_files": PyPI.file_storage_domain})
