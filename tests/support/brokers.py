"""Drives `mayfly broker` on a test's home, and talks to it with curl and PyJWT."""

import hashlib
import json
import os
import re
import select
import socket
import ssl
from dataclasses import dataclass
from pathlib import Path

import jsonschema
import jwt

from harness import PATIENCE, wait_until

TENANT, OTHER_TENANT = "acme-prod", "other-corp"
INVOCATIONS, ABSENCE, OUTPUTS = "/v1/sandbox-invocations", "/v1/sandbox-absence", "/v1/sandbox-outputs/"
OPENAPI_FILE = Path(__file__).parents[2] / "resources/schemas/broker.openapi.json"
OPENAPI = json.loads(OPENAPI_FILE.read_text())


def sha256(data):
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()


def canonical(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def request_for(ticket, **changes):
    name = os.urandom(6).hex()
    return ticket | {"request_id": f"request-{name}", "task_id": f"task-{name}"} | changes


def absence_query_for(receipt):
    return {name: receipt[name] for name in ("sandbox_id", "workspace_id", "credential_lease_ids")}


def check_schema(value, schema):
    jsonschema.Draft202012Validator(schema | {"components": OPENAPI["components"]}).validate(value)


def named_schema(name):
    return {"$ref": f"#/components/schemas/{name}"}


@dataclass
class Answer:
    status: int
    headers: dict
    body: bytes

    @classmethod
    def parse(cls, raw, path):
        """Every answer is held to the OpenAPI description."""
        head, _, body = raw.removeprefix(b"HTTP/1.1 100 Continue\r\n\r\n").partition(b"\r\n\r\n")
        first, *fields = head.decode().split("\r\n")
        headers = {name.lower(): value for name, value in (field.split(": ", 1) for field in fields)}
        answer = cls(int(first.split()[1]), headers, body)
        assert int(headers["content-length"]) == len(body) and "content-encoding" not in headers
        described = [response for template, methods in OPENAPI["paths"].items()
                     if re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), path)
                     for operation in methods.values()
                     if (response := operation["responses"].get(str(answer.status)))]
        content = (described or [OPENAPI["components"]["responses"]["Problem"]])[0]["content"]
        if schema := content[headers["content-type"]].get("schema"):
            check_schema(answer.json(), schema)
        return answer

    def json(self):
        return json.loads(self.body)

    def problem(self):
        assert self.json().get("status") == self.status, self.body
        return self.status, self.json()["type"].removeprefix("urn:mayfly:problem:")


class Asking:
    def __init__(self, curl, path):
        self.curl, self.path = curl, path

    def finish(self):
        stdout, stderr = self.curl.communicate(timeout=PATIENCE)
        assert self.curl.returncode == 0, stderr
        return Answer.parse(stdout, self.path)


class Broker:
    """A client is named by its file, which has both its certificate and its key."""

    def __init__(self, home):
        self.home = home
        self.authority = home.path / "broker/ca.pem"
        self.keys = json.loads(home.succeed("evidence", "keys"))["keys"]
        home.write("keys.json", json.dumps({"keys": self.keys}))

    def start(self, *options):
        self.process = self.home.spawn(self.home.program, "broker", "serve", "--listen", "127.0.0.1:0", *options)
        assert select.select([self.process.stdout], [], [], PATIENCE)[0], "the broker did not start"
        line = self.process.stdout.readline().decode()
        assert line, self.process.stderr.read()
        self.origin, self.port = re.search(r"(https://127\.0\.0\.1:(\d+))", line).groups()

    def stop(self):
        self.process.terminate()
        _, stderr = self.process.communicate(timeout=PATIENCE)
        assert self.process.returncode == 0, stderr

    def issue(self, file, *options, tenant=TENANT):
        return self.home.json("broker", "client", "issue", "--tenant", tenant, "--to", file, *options)

    def register(self, script, *options, policy="agents", tenant=TENANT):
        return self.home.json("broker", "manifest", "register", f"tool-{os.urandom(4).hex()}", self.home.script(script),
                              "--policy", policy, "--tenant", tenant, *options)

    def begin(self, body, *options, path=INVOCATIONS, client="agent.pem", media_type="application/json"):
        if body is not None:
            text = body if isinstance(body, (str, bytes)) else json.dumps(body)
            file = self.home.write(f"body-{os.urandom(4).hex()}", text)
            options = ("--header", f"Content-Type: {media_type}", "--data-binary", f"@{file}", *options)
        return Asking(self.home.spawn("curl", "--silent", "--show-error", "--include", "--cacert", self.authority,
                                      *(("--cert", client) if client else ()), *options, self.origin + path), path)

    def ask(self, body, *options, **choices):
        return self.begin(body, *options, **choices).finish()

    def connect(self, client="agent.pem"):
        context = ssl.create_default_context(cafile=self.authority)
        context.load_cert_chain(self.home.work / client)
        return context.wrap_socket(self.dial(), server_hostname="localhost")

    def dial(self):
        return socket.create_connection(("127.0.0.1", int(self.port)), timeout=PATIENCE)

    def imitate_survivor(self, resources):
        """A process that holds memory with the name of a sandbox's, until its stdin ends."""
        name = next(each["identity"] for each in resources if each["kind"] == "memory")
        survivor = self.home.spawn("/usr/bin/python3", "-c", f"import os; os.memfd_create({name!r}); input('made\\n')")
        assert survivor.stdout.readline() == b"made\n"
        return survivor

    def verify(self, token, role):
        key = next(key for key in self.keys if key["role"] == role)
        assert jwt.get_unverified_header(token)["kid"] == key["kid"]
        return jwt.decode(token, jwt.PyJWK(key).key, algorithms=["EdDSA"])

    def sign(self, payload, typ, role):
        """With a key of the test's home, and without Mayfly."""
        kid = next(key["kid"] for key in self.keys if key["role"] == role)
        key = (self.home.path / f"keys/{role}.key").read_text()
        return jwt.api_jws.encode(canonical(payload).encode(), key, "EdDSA", {"typ": typ, "kid": kid})

    def receipt_in(self, answer):
        assert answer.status == 200, answer.body
        receipt = self.verify(answer.json()["receipt_jws"], "receipt")
        check_schema(receipt, named_schema("Receipt"))
        return receipt

    def runs_of(self, request):
        return [run for run in self.home.json("runs", "--limit", "1000") if run["task_id"] == request["task_id"]]

    def wait_for_run(self, request, **members):
        return wait_until(lambda: [run for run in self.runs_of(request) if members.items() <= run.items()],
                          f"the run has {members}", pause=0.1)[0]

    def refusals(self, problem):
        return [entry["data"] for entry in self.home.log("broker.refused") if entry["data"]["problem"] == problem]

    def wait_for_refusal(self, problem, **members):
        return wait_until(lambda: [each for each in self.refusals(problem) if members.items() <= each.items()],
                          f"the log has {problem} with {members}")[-1]

    def call(self, ticket, *words, **changes):
        """`mayfly broker call`, with no home, and with proxy variables that name no proxy."""
        text = ticket if isinstance(ticket, str) else json.dumps(ticket)
        options = {"url": self.origin, "ca": self.authority, "certificate": "agent.pem", "keys": "keys.json",
                   "absence_certificate": "auditor.pem", "log": "calls.jsonl"} | changes
        words += tuple(word for name, value in options.items() for word in ("--" + name.replace("_", "-"), value))
        return self.home.command("broker", "call", self.home.write("ticket.json", text), *words,
                                 wrapper=("env", "-i", "HTTPS_PROXY=://", "https_proxy=://", "ALL_PROXY=://"))

    def records(self, log):
        return [json.loads(line) for line in (self.home.work / log).read_text().splitlines()]
