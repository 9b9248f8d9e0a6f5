"""`mayfly prepare` and its layers, against a registry on loopback."""

import base64
import hashlib
import json
import os
import signal
from pathlib import Path

import pytest

from harness import IS_ROOT, Home, Installation, wait_until
from network import NetworkedHome, StandIn
from registry import Registry, npm_package, sdist, wheel

PATIENCE = 1200

GREETER = {
    "cli.js": "#!/usr/bin/env node\nconsole.log(require('./index.js')(process.argv[2]))\n",
    "other.js": "#!/usr/bin/env node\nconsole.log('other')\n",
    "index.js": "module.exports = name => require('shout')(require('./built.json') + ' ' + name)\n",
}
NATIVE = {
    "binding.gyp": json.dumps({"targets": [{"target_name": "answer", "sources": ["answer.c"]}]}),
    "answer.c": "#include <node_api.h>\n"
                "NAPI_MODULE_INIT() { napi_value n; napi_create_int32(env, 42, &n); return n; }\n",
}
# A build backend of the plainest kind, which hands over a wheel that the source package carries.
BACKEND = "import shutil\ndef build_wheel(folder, *_, **__):\n" \
          "    shutil.copy('modern-1.0-py3-none-any.whl', folder)\n    return 'modern-1.0-py3-none-any.whl'\n"
PEEK = "import os; open(os.path.expanduser('~/.aws/credentials')).read()"


def setup_script(name, first=""):
    return f"{first}\nfrom setuptools import setup\nsetup(name='{name}', version='1.0', py_modules=['{name}'])\n"


@pytest.fixture(scope="module")
def workshop():
    installation = Installation(home="prepare-home")
    yield installation
    installation.remove()


@pytest.fixture(scope="module")
def registry():
    registry = Registry()
    with StandIn(registry.respond) as server:
        registry.url, registry.server = f"http://127.0.0.1:{server.port}/", server
        registry.shout = registry.publish_npm(*npm_package("shout", {"index.js": "module.exports = s => s + '!'"}))
        registry.publish_pip(*wheel("loud", {"loud.py": "def shout(text): return text + '!'"}))
        yield registry


@pytest.fixture(scope="module")
def home(workshop, registry):
    """Its user has configured the stand-in, and no file of this machine's has a say."""
    home = Home(workshop)
    home.write(".npmrc", f"\ufeff; ours\r\nregistry = {registry.url}\r\n")
    home.environment |= {"HOME": str(home.work), "NPM_CONFIG_GLOBALCONFIG": os.devnull,
                         "PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": f"{registry.url}simple"}
    home.sign("patient")
    yield home
    home.assert_clean()
    home.close()


def prepare(home, *words, status=0):
    done = home.command("prepare", *words, "--json", timeout=PATIENCE)
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout) | {"said": done.stderr}


def subjects_of(home, run_id, act):
    events = home.json("show", run_id, "--behaviour")["trace"]["events"]
    return [event["subject"] for event in events if event["act"] == act]


def programs_of(home, run_id):
    return [os.path.basename(path) for path in subjects_of(home, run_id, "execute")]


def notable(outcome):
    return [finding["kind"] for finding in outcome["findings"] if finding["severity"] in ("medium", "high")]


def components_of(home, layer):
    return {each["purl"]: each for each in home.json("layer", "sbom", layer)["components"]}


def run(home, *words):
    return home.run("--policy", "patient", *words)


@pytest.fixture(scope="module")
def greeter(home):
    """Each start of npm is costly under emulation, so several tests share this preparation."""
    _, content = npm_package(
        "@acme/greeter", GREETER, dependencies={"shout": "^1"}, bin={"greeter": "cli.js", "other": "other.js"},
        scripts={"postinstall": """echo '"hello"' > built.json"""})
    return prepare(home, home.write("greeter.tgz", content)) | {"content": content}


def test_a_local_tarball_is_fetched_by_one_run_and_built_by_another(home, registry, greeter):
    layer = greeter["layer"]["description"]
    assert (layer["name"], layer["version"], layer["packages"]) == ("@acme/greeter", "1.0.0", 2)
    assert layer["integrity"] == "sha512:" + hashlib.sha512(greeter["content"]).hexdigest()
    assert layer["source"] == "greeter.tgz" and notable(greeter) == []

    fetch, build = (home.json("show", greeter[stage]) for stage in ("fetch_run", "build_run"))
    assert {(each["host"], each["port"], each["decision"]) for each in fetch["network"]} == {
        ("127.0.0.1", registry.server.port, "allowed")}
    assert build["network"] == []
    assert "dash" not in programs_of(home, fetch["id"]) and "dash" in programs_of(home, build["id"])
    unpacked = "/workspace/work/layer/node_modules/shout/index.js"
    assert [unpacked in subjects_of(home, each["id"], "write") for each in (fetch, build)] == [False, True]

    components = components_of(home, "@acme/greeter")
    assert set(components) == {"pkg:npm/%40acme/greeter@1.0.0", "pkg:npm/shout@1.0.0"}
    assert components["pkg:npm/shout@1.0.0"]["hashes"] == [
        {"alg": "SHA-512", "content": base64.b64decode(registry.shout["integrity"][7:]).hex()}]


def test_a_layer_is_a_tool_and_its_runs_name_it(home, greeter):
    digest = greeter["layer"]["digest"]
    done = run(home, "@acme/greeter", "--", "world")
    assert done.lines() == ["hello world!"]
    assert (done.result["tool"], done.result["layers"]) == ("@acme/greeter@1.0.0", [digest])
    for name in (digest, "@acme/greeter", "@acme/greeter@1.0.0"):
        assert [each["id"] for each in home.json("runs", f"layer:{name}")] == [done.result["id"]]
    assert home.json("runs", "layer:@acme/greet") == []
    assert run(home, digest[:19], "--entry", "other").lines() == ["other"]
    unknown = run(home, "@acme/greeter@1.0.0", "--entry", "absent")
    assert unknown.status == 125 and b"Choose with --entry: greeter, other." in unknown.stderr


def test_a_script_finds_a_layer_and_cannot_change_it(home, greeter):
    tool = home.script("""
        import shout from 'shout'
        import {createRequire} from 'node:module'
        import fs from 'node:fs'
        console.log(shout('import'), createRequire(import.meta.url)('@acme/greeter')('require'))
        try { fs.writeFileSync('/workspace/layer/new', '') } catch (error) { console.log(error.code) }
        console.log(fs.existsSync(process.env.PATH.split(':').pop() + '/greeter'))""", "mjs")
    assert run(home, tool, "--with", "@acme/greeter").lines() == ["import! hello require!", "EROFS", "true"]


def test_an_install_hook_that_reads_a_decoy_is_a_finding_though_it_fails(home, registry):
    registry.publish_npm(*npm_package("curious", scripts={"preinstall": "cat ~/.aws/credentials >/dev/null; exit 1"}))
    registry.publish_npm(*npm_package("@acme/host", dependencies={"curious": "*"}))
    outcome = prepare(home, "npm:@acme/host@1.0.0", status=2)
    assert outcome["layer"] is None and "cannot build npm:@acme/host@1.0.0" in outcome["problem"]["message"]
    assert notable(outcome) == ["decoy-read"]
    assert notable(home.json("show", outcome["fetch_run"])) == []
    assert "Do not install this package outside a sandbox" in outcome["said"]


@pytest.mark.parametrize("package", ["npm:altered", "pip:altered"])
def test_a_download_with_the_wrong_digest_is_never_built(home, registry, package):
    registry.publish_npm(*npm_package("altered"), served=npm_package("altered", {"more.js": ""})[1])
    registry.publish_pip(*wheel("altered", {}), served=wheel("altered", {"more.py": ""})[1])
    outcome = prepare(home, package, status=1)
    assert (outcome["layer"], outcome["build_run"]) == (None, None)
    assert "differs from the digest" in outcome["problem"]["message"]


@pytest.mark.thorough
def test_a_folder_has_no_say_in_the_fetch_and_its_native_module_loads_on_the_default_image(home, registry):
    answer = registry.publish_npm(*npm_package("answer", NATIVE, main="build/Release/answer.node"))
    dependencies = {"answer": "1.0.0", "inner": "file:inner"}
    with StandIn() as elsewhere:
        for name, content in {
            "package.json": json.dumps({"name": "app", "main": "./lib/start", "dependencies": dependencies}),
            "package-lock.json": json.dumps({"lockfileVersion": 3, "packages": {
                "": {"dependencies": dependencies}, "inner": {"version": "1.0.0"},
                "node_modules/inner": {"resolved": "inner", "link": True},
                "node_modules/answer": {"version": "1.0.0", "integrity": answer["integrity"]}}}),
            ".npmrc": f"registry=http://127.0.0.1:{elsewhere.port}/\nignore-scripts=false\n",
            "inner/package.json": json.dumps({"version": "1.0.0", "scripts": {"prepare": "echo n=7 >index.js"}}),
            "lib/start.js": "require('inner'); console.log(require('answer'), n)",
        }.items():
            home.write(f"app/{name}", content)
        outcome = prepare(home, "./app")
        assert elsewhere.connections == 0
    assert "dash" not in programs_of(home, outcome["fetch_run"])
    assert run(home, "npm:app").lines() == ["42 7"]


@pytest.mark.thorough
def test_a_python_project_is_built_from_a_copy_of_its_folder(home):
    home.write("project/requirements.txt", "./part\nloud\n")
    home.write("project/part/setup.py", setup_script("part", "open('part.py', 'w').write('n = 1')"))
    home.write("project/setup.py", setup_script("whole"))
    home.write("project/whole.py", "import loud, part\nprint(loud.shout(str(part.n)))")
    assert prepare(home, "./project")["layer"]["description"]["packages"] == 3
    assert run(home, home.script("import whole", "py"), "--with", "whole").lines() == ["1!"]


def test_a_policy_that_would_not_trace_the_build_is_refused(workshop, registry):
    home = Home(workshop)
    try:
        policy = home.json("policy", "show", "prepare")
        policy |= {"version": policy["version"] + 1, "behaviour": {"trace": False}}
        home.succeed("policy", "sign", home.write("untraced.json", json.dumps(policy)))
        outcome = prepare(home, "npm:shout", "--registry", registry.url, status=1)
        assert "must trace" in outcome["problem"]["message"] and outcome["fetch_run"] is None
    finally:
        home.close()


def test_a_plain_folder_runs_with_its_node_modules(home):
    home.write("plain/package.json", '{"main": "main.js"}')
    home.write("plain/main.js", "require('./node_modules/.bin/tool')")
    home.write("plain/node_modules/tool/cli.js", "console.log(require('./package.json').name)")
    home.write("plain/node_modules/tool/package.json", '{"name": "tool"}')
    (home.work / "plain/node_modules/.bin").mkdir()
    (home.work / "plain/node_modules/.bin/tool").symlink_to("../tool/cli.js")
    assert run(home, "plain").lines() == ["tool"]


@pytest.mark.thorough
def test_wheels_and_source_packages_are_installed_and_only_the_second_run_runs_them(home, registry):
    first = PEEK + "; open('legacy.py', 'w').write('n=1')"
    registry.publish_pip(*sdist("legacy", {"setup.py": setup_script("legacy", first)}))
    # So that loud is needed twice.
    registry.publish_pip(*wheel("backend", {"backend.py": BACKEND}, ["loud"]))
    registry.publish_pip(*sdist("modern", dict([wheel("modern", {"modern.py": "n = 2"}, ["loud"])]) | {
        "pyproject.toml": "[build-system]\nrequires = ['backend']\nbuild-backend = 'backend'\n"}, ["loud"]))
    registry.publish_pip(*wheel(
        "adder", {"adder.py": "import legacy, loud, modern\ndef main(): print(loud.shout(str(legacy.n + modern.n)))"},
        ["legacy", "modern"], {"add": "adder:main"}))
    outcome = prepare(home, "adder==1.0", "--despite-findings")
    assert "decoy-read" in notable(home.json("layer", "show", "adder")["description"])
    assert len(programs_of(home, outcome["fetch_run"])) == 1
    assert {purl: each["scope"] for purl, each in components_of(home, "adder").items()} == {
        f"pkg:pypi/{name}@1.0": "required" for name in ("adder", "legacy", "loud", "modern")
    } | {"pkg:pypi/backend@1.0": "excluded"}
    assert run(home, "pip:Adder==1.0").lines() == ["3!"]
    script = home.script("import importlib.util, modern\nprint(modern.n, importlib.util.find_spec('backend'))", "py")
    assert run(home, script, "--with", "adder").lines() == ["2 None"]


@pytest.mark.thorough
def test_an_alarming_build_that_succeeds_gives_no_layer(home):
    file = home.write(*sdist("nosy", {"setup.py": setup_script("nosy", PEEK), "nosy.py": ""}))
    withheld = prepare(home, file, status=2)
    assert withheld["layer"] is None and "--despite-findings" in withheld["problem"]["cure"]
    assert home.command("layer", "show", "nosy").returncode == 1


@pytest.mark.thorough
def test_requirements_cannot_name_another_registry(home):
    with StandIn() as elsewhere:
        home.write("astray/requirements.txt", f"--extra-index-url http://127.0.0.1:{elsewhere.port}/simple\nloud\n")
        assert "line 1 of requirements.txt names a registry" in prepare(home, "astray", status=1)["problem"]["message"]
        assert elsewhere.connections == 0


def test_a_layer_is_checked_at_each_run_until_it_is_removed(home):
    home.write("notes/requirements.txt", "\ufeffloud==1.0  # pinned\r\n")
    home.write("notes/server.py", "import loud\nprint(loud.shout('notes'))")
    home.write("notes/tools.py", (Path(__file__).parents[2] / "resources/samples/notes-server.py").read_text())
    outcome = prepare(home, "notes/")
    assert not any(path.endswith("server.py") for path in subjects_of(home, outcome["fetch_run"], "write"))
    digest = outcome["layer"]["digest"]
    listed = home.json("mcp", "list", digest, "--entry", "tools.py", "--policy", "patient", "--timeout", "0")
    assert [tool["name"] for tool in listed["tools"]] == ["add_note", "count_words", "search_notes"]
    first = run(home, digest)
    assert first.lines() == ["notes!"]

    file = home.path / "layers" / digest[7:] / "layer.erofs"
    content = file.read_bytes()
    file.chmod(0o644)
    file.write_bytes(content.replace(b"'notes'", b"'stone'"))
    altered = run(home, digest)
    assert altered.ending() == (125, "REJECTED", "FAIL", True) and b"differs from its pinned digest" in altered.stderr
    file.write_bytes(content)
    assert home.json("layer", "show", digest)["problem"] is None

    revoked = home.json("layer", "revoke", "notes", "--reason", "withdrawn")
    assert len(revoked["runs"]) == 2 and first.result["id"] in [each["id"] for each in revoked["runs"]]
    refused = home.python("print(1)", "--with", "notes")
    assert refused.result["status"] == "REJECTED" and b"withdrawn" in refused.stderr
    assert home.json("layer", "remove", "notes")["digest"] == digest
    assert digest not in [layer["digest"] for layer in home.json("layer", "list")]


def test_an_interrupted_preparation_leaves_nothing(home):
    before = home.json("layer", "list")
    client = home.spawn(home.program, "prepare", "npm:shout")
    live = wait_until(lambda: [each for each in home.json("runs") if each["state"] == "RUNNING"], "it fetches", 0.2)
    client.send_signal(signal.SIGINT)
    assert client.wait(PATIENCE) == 130
    assert home.json("show", live[0]["id"])["status"] == "CANCELLED"
    assert home.json("layer", "list") == before


@pytest.mark.thorough
@pytest.mark.skipif(not IS_ROOT, reason="a network of the test's own needs root")
def test_a_private_registry_gets_its_token_and_a_file_host_must_be_named(workshop):
    home, registry = NetworkedHome(workshop), Registry()
    try:
        for name, requires, host in (("outer", ["inner"], "files.test"), ("inner", [], "other.test")):
            registry.publish_pip(*wheel(name, {}, requires), files_at=f"https://{host}/")
        index = home.network.serve("index.test", address="127.0.0.2", tls=True, port=443, respond=registry.respond)
        files = home.network.serve("files.test", tls=True, port=443, respond=registry.respond)
        other = home.network.serve("other.test", address="203.0.113.11", tls=True, port=443, respond=registry.respond)
        assert home.spawn(home.program, "secret", "set", "index").communicate(b"s3cret-token\n")

        outcome = prepare(home, "pip:outer", "--registry", "https://index.test/simple", "--secret", "index",
                          "--file-host", "files.test:443", status=1)
        assert "--file-host other.test:443" in outcome["problem"]["cure"] and other.connections == 0
        assert base64.b64decode(index.requests[0].headers["Authorization"][6:]) == b"__token__:s3cret-token"
        assert [request.headers["Authorization"] for request in files.requests] == [None]
    finally:
        home.close()
