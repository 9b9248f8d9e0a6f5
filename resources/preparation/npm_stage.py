"""How both stages start npm."""

import json
import os
from typing import Any

from stage import DOWNLOADS, LAYER, WORK, order, run


def read(name: str) -> Any:
    return json.loads((LAYER / name).read_text("utf-8-sig"))


def installed() -> Any:
    """What npm put in node_modules, by path."""
    listing = "node_modules/.package-lock.json"
    return read(listing)["packages"] if (LAYER / listing).exists() else {}


def npm(*words: str, **variables: str) -> None:
    # As with a dependency from git: a project that builds itself needs its development tools.
    builds_itself = "prepare" in read("package.json").get("scripts", {})
    settings = [f"registry={order['registries'][0]}", f"cache={DOWNLOADS}", "logs-max=0", "progress=false",
                "audit=false", "fund=false", "update-notifier=false", "nodedir=/usr", "fetch-retry-mintimeout=1000",
                "fetch-retry-maxtimeout=5000", "include=dev" if builds_itself else "omit=dev",
                *(f"{scope}:registry={url}" for scope, url in order["scopes"].items())]
    if token := os.environ.get("REGISTRY_TOKEN"):
        settings.append(f"//{order['registries'][0].partition('//')[2]}:_authToken={token}")
    # In place of ~/.npmrc, which is a decoy. An npm that an install script starts inherits the variable.
    (WORK / "npmrc").write_text("\n".join(settings))
    run("npm", *words, npm_config_userconfig=str(WORK / "npmrc"), **variables)
