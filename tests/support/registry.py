"""Small packages, and a stand-in registry that serves them to both npm and pip."""

import base64
import hashlib
import io
import json
import tarfile
import zipfile
from urllib.parse import unquote


def tarball(top, files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, text in files.items():
            content = text.encode() if isinstance(text, str) else text
            member = tarfile.TarInfo(f"{top}/{name}")
            member.size, member.mtime = len(content), 1_000_000_000
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def npm_package(name, files=None, version="1.0.0", **fields):
    """Gives its manifest and its tarball."""
    manifest = {"name": name, "version": version} | fields
    return manifest, tarball("package", {"package.json": json.dumps(manifest)} | (files or {}))


def python_metadata(name, requires):
    return f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n" + "".join(f"Requires-Dist: {r}\n" for r in requires)


def wheel(name, files, requires=(), scripts=None):
    """Gives its file's name and its content, as `sdist` does."""
    info = f"{name}-1.0.dist-info"
    files = files | {
        f"{info}/METADATA": python_metadata(name, requires),
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": "[console_scripts]\n" + "".join(f"{k} = {v}\n" for k, v in (scripts or {}).items())}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
        archive.writestr(f"{info}/RECORD", "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"]))
    return f"{name}-1.0-py3-none-any.whl", buffer.getvalue()


def sdist(name, files, requires=()):
    return f"{name}-1.0.tar.gz", tarball(f"{name}-1.0", {"PKG-INFO": python_metadata(name, requires)} | files)


def integrity_of(content):
    return "sha512-" + base64.b64encode(hashlib.sha512(content).digest()).decode()


class Registry:
    """npm's is at `url`, and pip's at `url`simple/. Give `respond` to a StandIn, and then set `url`."""

    def __init__(self):
        self.url = None
        self.manifests, self.links, self.files = {}, {}, {}

    def publish_npm(self, manifest, content, served=None):
        """`served` is what is really sent, if that is not what the digest is of."""
        path = f"files/{manifest['name']}-{manifest['version']}.tgz"
        self.files[path] = served or content
        dist = {"tarball": self.url + path, "integrity": integrity_of(content)}
        self.manifests.setdefault(manifest["name"], {})[manifest["version"]] = manifest | {"dist": dist}
        return dist

    def publish_pip(self, file, content, served=None, files_at="/"):
        self.files[f"files/{file}"] = served or content
        digest = hashlib.sha256(content).hexdigest()
        self.links[file.split("-")[0]] = f'<a href="{files_at}files/{file}#sha256={digest}">{file}</a>'

    def respond(self, request):
        path = unquote(request.path).strip("/")
        if path in self.files:
            return 200, {"Content-Type": "application/octet-stream"}, self.files[path]
        if versions := self.manifests.get(path):
            document = {"name": path, "versions": versions, "dist-tags": {"latest": list(versions)[-1]}}
            return 200, {"Content-Type": "application/json"}, json.dumps(document).encode()
        if path.startswith("simple/") and (link := self.links.get(path.removeprefix("simple/"))):
            return 200, {"Content-Type": "text/html"}, f"<!DOCTYPE html><html><body>{link}</body></html>".encode()
        return 404, {"Content-Type": "application/json"}, b'{"error": "Not found"}'
