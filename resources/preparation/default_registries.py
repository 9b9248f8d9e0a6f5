"""Asks npm and pip where they fetch from when nothing is configured. It uses no network."""

import subprocess

from pip._internal.models.index import PyPI

from stage import report

npm = subprocess.check_output(["npm", "config", "get", "registry", "--userconfig=/dev/null", "--no-update-notifier"])
report("registries.json", {"npm": npm.decode().strip(), "pip": PyPI.simple_url, "pip_files": PyPI.file_storage_domain})
