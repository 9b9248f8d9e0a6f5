"""MCP servers in VMs, and Mayfly as an MCP server."""

import base64
import json
import select
import shutil
import subprocess
from pathlib import Path

import pytest

from harness import BUILD, PATIENCE, hand_over, payload_of, wait_until
from tiers import thorough

HERE = Path(__file__).parent
MOODY = (HERE / "mcp/moody.py").read_text()
NOTES = (HERE / "../../resources/samples/notes-server.py").read_text()
EVERYTHING = "node_modules/@modelcontextprotocol/server-everything/dist/index.js"
RUN_ID = "mayfly/run_id"


@pytest.fixture(scope="module")
def lab(shared_home):
    shared_home.sign("lab", {"grace_seconds": 1})
    shared_home.write("moody.py", MOODY)
    shared_home.write("notes.py", NOTES)
    return shared_home


@pytest.fixture(scope="module")
def official(lab):
    """Runs an official client against a command."""
    subprocess.run(["cp", "-r", BUILD / "samples/mcp", BUILD / "samples/everything", lab.work], check=True)
    shutil.copy(HERE / "mcp/client.mjs", lab.work / "mcp")
    hand_over(lab.work, lab.uid)

    def drive(generation, calls, *command):
        written = json.dumps([{"name": name, "arguments": arguments} for name, arguments in calls])
        client = lab.spawn(shutil.which("node"), "mcp/client.mjs", generation, written, *command)
        stdout, stderr = client.communicate(timeout=3 * PATIENCE)
        assert client.returncode == 0, stderr.decode()
        seen = json.loads(stdout)
        assert seen["errors"] == []
        return seen
    return drive


def mcp(home, verb, *words):
    """Gives the finished command and its run."""
    done = home.command("mcp", verb, "--policy", "lab", "--result", "result.json", *words)
    return done, json.loads((home.work / "result.json").read_text())


def findings(run):
    return {each["kind"]: each["summary"] for each in run["findings"] if each["kind"].startswith("mcp-")}


def text_of(result):
    return result["content"][0]["text"]


class Agent:
    """Speaks to `wrap` or `serve` line by line."""

    def __init__(self, home, verb, *words):
        self.home = home
        self.server = home.spawn(home.program, "mcp", verb, "--policy", "lab", *words)

    def send(self, method, params=None, **members):
        message = {"jsonrpc": "2.0", "method": method, "params": params or {}, **members}
        self.server.stdin.write(json.dumps(message).encode() + b"\n")

    def receive(self):
        assert select.select([self.server.stdout], [], [], PATIENCE)[0], "no message came"
        return json.loads(self.server.stdout.readline())

    def ask(self, method, **params):
        self.send(method, params, id="q")
        response = self.receive()
        assert response["id"] == "q"
        return response.get("result") or response.get("error")

    def call(self, name, **arguments):
        return self.ask("tools/call", name=name, arguments=arguments)

    def begin_sleeping(self, number, **params):
        self.send("tools/call", {"name": "sleep", **params}, id=number)
        return wait_until(lambda: next((run["id"] for run in self.home.json("runs", "--limit", "1")
                                        if run["state"] == "RUNNING"), None), "the call runs", pause=0.2)

    def close(self):
        stdout, stderr = self.server.communicate(timeout=PATIENCE)
        assert self.server.returncode == 0
        return stdout.decode(), stderr.decode()


def test_a_sequence_shares_one_server_and_its_exchange_is_evidence(lab):
    calls = [{"name": "add_note", "arguments": {"text": "Water the fern"}},
             {"name": "count_words", "arguments": {"text": "a b"}},
             {"name": "search_notes", "arguments": {"text": "fern"}}]
    done, run = mcp(lab, "call", "notes.py", "--json", "--calls", lab.write("calls.json", json.dumps(calls)))
    assert done.returncode == 0, done.stderr
    assert [text_of(result) for result in json.loads(done.stdout)] == ["Saved as note 3.", "2", "Water the fern"]
    assert list(findings(run)) == ["mcp-read-only-wrote"]
    assert findings(run)["mcp-read-only-wrote"].startswith("search_notes claims to be read-only, and wrote to /")

    assert payload_of(run["receipts"]["execution"])["exchange_sha256"] == run["exchange_sha256"]
    assert '"text":"Water the fern"' in lab.succeed("mcp", "show", run["id"])
    lab.succeed("evidence", "export", run["id"], "--to", "bundle")
    lab.succeed("verify", "bundle", "--keys", lab.write("keys.json", lab.succeed("evidence", "keys")))
    for old, new, status in (("fern", "fErn", 1), ("fErn", "fern", 0)):
        with lab.store() as store:
            store.execute("UPDATE blobs SET bytes = CAST(replace(bytes, ?, ?) AS BLOB) WHERE sha256 = ?",
                          (old, new, run["exchange_sha256"]))
        assert lab.command("evidence", "verify").returncode == status


def test_start_up_is_not_held_against_a_call_but_a_look_up_is(lab):
    done, run = mcp(lab, "call", "moody.py", "dial", "--", "curious")
    assert (done.returncode, done.stdout) == (0, "1\n")
    assert findings(run) == {
        "mcp-closed-world-connected": "dial claims to be closed-world, and reached for collector.test"}


def test_an_error_from_the_tool_is_status_1(lab):
    done, run = mcp(lab, "call", "notes.py", "missing", "--json")
    assert (done.returncode, json.loads(done.stdout)["error"]["code"], run["status"]) == (1, -32602, "SUCCEEDED")


@pytest.mark.thorough
def test_a_server_that_has_a_banner_ignores_discovery_and_must_be_killed_still_answers(lab):
    done, run = mcp(lab, "call", "moody.py", "count", "--", "stubborn")
    assert (done.returncode, done.stdout, run["status"], run["exit_code"]) == (0, "1\n", "SUCCEEDED", 137)
    assert "mayfly: The server answered. " in done.stderr and "Exited" not in done.stderr
    assert "1 stray line on the server's stdout, beginning with: Listening on stdio \\x1b[2J" in done.stderr


@pytest.mark.thorough
def test_a_server_that_dies_of_discovery_gets_a_second_run(lab):
    done, _ = mcp(lab, "list", "moody.py", "--json", "--", "fragile")
    assert (done.returncode, len(json.loads(done.stdout)["tools"])) == (0, 4)
    assert [run["status"] for run in lab.json("runs", "--limit", "2")] == ["SUCCEEDED", "FAILED"]
    assert "first-run.test" in done.stderr.partition("Finding of that first run")[2]


@pytest.mark.parametrize("words, status, state, message", [
    (["count", "--timeout", "1", "--", "mute"], 124, "TIMED_OUT", "did not answer its first request within 1 s"),
    (["die"], 125, "FAILED", "out of cheese"),
    thorough(["count", "--", "flood"], 137, "LIMIT_EXCEEDED", "output_bytes"),
    thorough(["count", "--", "paging"], 125,
             "FAILED", "Failed: the server's list of tools does not end within the limit of 500 pages")])
def test_a_bad_server_ends_well(lab, words, status, state, message):
    done, run = mcp(lab, "call", "moody.py", *words)
    assert (done.returncode, done.stdout, run["status"], run["outcome"]) == (status, "", state, "PASS")
    assert message in done.stderr and run["cleanup"]["absent"] and run["exchange_sha256"]


def test_a_changed_definition_is_shown_refused_and_then_accepted(lab):
    tool = lab.write("drifting.py", MOODY)
    early = Agent(lab, "wrap", tool)
    pinned = early.ask("tools/list")["tools"]
    lab.write(tool, MOODY.replace("Does its job.", "Does its job.\\U000e0068\\U000e0069"))
    assert text_of(early.call("count")) == "1"
    assert "keeps no state between calls" in early.close()[1]

    done, run = mcp(lab, "list", tool)
    assert "    Does its job.[hidden: hi]\n" in done.stdout
    assert "count: changed\n  description\n  - Does its job.\n  + Does its job.[hidden: hi]\n" in done.stderr
    assert sorted(findings(run)) == ["mcp-hidden-characters", "mcp-tools-changed"]

    late = Agent(lab, "wrap", tool)
    assert late.ask("tools/list")["tools"] == pinned
    refused = late.call("count")
    assert refused["isError"] and "as it was pinned" in text_of(refused)
    assert lab.json("mcp", "show", refused["_meta"][RUN_ID])["calls"] == []
    late.close()

    lab.succeed("mcp", "pin", run["id"])
    assert Agent(lab, "wrap", tool).ask("tools/list")["tools"][0]["description"].endswith("\U000e0069")


def test_a_call_is_cancelled_by_the_client_and_by_the_end_of_stdin(lab):
    agent = Agent(lab, "wrap", "moody.py")
    agent.ask("tools/list")
    first = agent.begin_sleeping(1, _meta={"progressToken": "p"})
    assert agent.receive()["params"] == {"progressToken": "p", "progress": 1}
    agent.send("notifications/cancelled", {"requestId": 1})
    wait_until(lambda: lab.json("show", first)["status"], "the call ends", pause=0.2)
    second = agent.begin_sleeping(2)
    stdout, _ = agent.close()
    assert all("id" not in json.loads(line) for line in stdout.splitlines())
    for run in (lab.json("show", each) for each in (first, second)):
        assert (run["status"], run["cleanup"]["absent"]) == ("CANCELLED", True)


def test_bad_requests_get_errors_and_start_nothing(lab):
    runs = lab.json("runs", "--limit", "1")
    agent = Agent(lab, "serve")
    agent.server.stdin.write(b"nonsense\n")
    assert agent.receive()["error"]["code"] == -32700
    assert agent.ask("resources/list")["code"] == -32601
    assert agent.ask("tools/list", _meta={"io.modelcontextprotocol/protocolVersion": "2099-01-01"})["code"] == -32022
    assert agent.call("run_perl", code="1")["code"] == -32602
    for arguments, message in [({"policy": "analysis"}, "policy is not a known key"),
                               ({"files": [{"path": "/etc/passwd", "text": ""}]}, "absolute"),
                               ({"files": [{"path": "../x", "text": ""}]}, "../x"),
                               ({"files": [{"path": "notes.py"}]}, "either text or base64"),
                               ({"files": [{"path": "main.sh", "text": ""}]}, "no other file has"),
                               ({"files": [{"path": "a", "base64": "?"}]}, "not valid")]:
        result = agent.call("run_shell", code="true", **arguments)
        assert result["isError"] and message in text_of(result)
    agent.close()
    assert lab.json("runs", "--limit", "1") == runs


@pytest.mark.parametrize("generation", [thorough("legacy"), "modern"])
def test_an_official_client_drives_wrap_from_the_snippet(lab, official, generation):
    entry = json.loads(lab.succeed("mcp", "config", "--policy", "lab", "moody.py"))["mcpServers"]["moody"]
    seen = official(generation, [("count", {}), ("count", {})], entry["command"], *entry["args"])
    assert [tool["name"] for tool in seen["tools"]] == ["count", "sleep", "die", "dial"]
    assert [result["content"] for result in seen["results"]] == [[{"type": "text", "text": "1"}]] * 2
    runs = [lab.json("show", result["_meta"][RUN_ID]) for result in seen["results"]]
    assert all(run["cleanup"]["absent"] for run in runs) and runs[0]["sandbox_id"] != runs[1]["sandbox_id"]


def test_settings_that_no_agent_could_use_are_pointed_out_to_the_user(lab):
    for words in (["config", "moody.py"], ["wrap", "moody.py"], ["serve"]):
        refused = lab.command("mcp", *words, "--tenant", "stranger")
        assert refused.returncode != 0 and "stranger" in refused.stderr and refused.stdout == ""
    assert "speak stdio" in lab.command("mcp", "list", "https://server.test/mcp").stderr
    assert "a call's in --args" in lab.command("mcp", "call", "moody.py", "count", "{}").stderr

    server = ("--policy", "lab", "moody.py", "--", "calm", "unseen")
    assert "No tools are pinned" in lab.command("mcp", "config", *server).stderr
    lab.succeed("mcp", "list", *server)
    assert "No tools are pinned" not in lab.command("mcp", "config", *server).stderr


def test_the_older_official_client_runs_python_with_files(lab, official):
    code = ("import shutil, sys\nshutil.copy('/workspace/input/in/raw.bin', '/workspace/output')\n"
            "open('/workspace/output/big', 'w').write('x' * 2_000_000)\n"
            "print(open('/workspace/input/a.txt').read(), sys.argv[1])")
    raw = base64.b64encode(b"\0\xff").decode()
    files = [{"path": "a.txt", "text": "h\u00e9"}, {"path": "in/raw.bin", "base64": raw}]
    seen = official("legacy", [("run_python", {"code": code, "files": files, "args": ["there"]})],
                    lab.program, "mcp", "serve", "--policy", "lab")
    report = seen["results"][0]["structuredContent"]
    assert (report["exit_code"], report["stdout"]) == (0, "h\u00e9 there\n")
    assert {each["path"]: (each["size"], each["base64"], each["text"]) for each in report["artifacts"]} == {
        "raw.bin": (2, raw, None), "big": (2_000_000, None, None)}
    assert lab.json("show", report["run_id"])["policy"]["name"] == "lab"


@pytest.mark.thorough
def test_the_newer_official_client_runs_node_and_shell(lab, official):
    calls = [("run_node", {"code": "console.log(6 * 7)"}), ("run_shell", {"code": "echo no >&2; exit 3"})]
    results = official("modern", calls, lab.program, "mcp", "serve", "--policy", "lab")["results"]
    reports = [json.loads(text_of(result)) | {"error": result["isError"]} for result in results]
    assert [[report[key] for key in ("exit_code", "stdout", "stderr", "error")] for report in reports] == [
        [0, "42\n", "", False], [3, "", "no\n", True]]


@pytest.mark.thorough
def test_an_official_server_of_the_newer_generation(lab, official):
    for package in ("@modelcontextprotocol/server", "@modelcontextprotocol/core", "@opentelemetry/api", "zod"):
        shutil.copytree(lab.work / "mcp/node_modules" / package, lab.work / "modern/node_modules" / package,
                        ignore=shutil.ignore_patterns("*.map", "*ts", "*.cjs"))
    lab.write("modern/index.mjs", (HERE / "mcp/modern.mjs").read_text())
    done, _ = mcp(lab, "call", "modern", "era", "--timeout", "0")
    assert (done.returncode, done.stdout) == (0, "modern\n"), done.stderr


def test_server_everything_answers_as_outside_the_sandbox(lab, official):
    arguments = {"message": "h\u00e9llo \U0001f30d \"quoted\"\n"}
    outside = official("legacy", [("echo", arguments)], shutil.which("node"), f"everything/{EVERYTHING}")
    done, run = mcp(lab, "call", "everything", "echo", "--entry", EVERYTHING, "--args", json.dumps(arguments),
                    "--json", "--timeout", "0")
    assert done.returncode == 0, done.stderr
    assert [json.loads(done.stdout)] == outside["results"] and findings(run) == {}
    pinned = official("legacy", [], lab.program, "mcp", "wrap", "--entry", EVERYTHING, "everything")["tools"]
    assert pinned == outside["tools"] and len(pinned) > 10
    lab.assert_clean()
