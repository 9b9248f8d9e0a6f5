"""A leased secret reaches its server and nothing else, and its gateway is proven gone."""

import base64
import gzip
import json
import os
import signal
from pathlib import Path

from harness import payload_of, read_proc, wait_until
from network import allowing, listed

SECRET = "sk-test-" + os.urandom(16).hex()
GRANT = {"secret": "api", "host": "api.test", "header": "Authorization", "variable": "API_TOKEN"}

TOOL = r"""
import json, os, subprocess, sys, urllib.error, urllib.request
token = os.environ["API_TOKEN"]
def ask(url):
    headers = {"Authorization": "Bearer " + token, "X-Other": token, "Accept-Encoding": "gzip"}
    try:
        response = urllib.request.urlopen(urllib.request.Request(url, token.encode(), headers))
    except urllib.error.HTTPError as error:
        response = error
    return [response.status, response.headers["Echo"], response.read().decode()]
seen = {url: ask(url) for url in sys.argv[1:]}
seen["basic"] = subprocess.check_output(["curl", "-sS", "-u", "me:" + token, "https://api.test/basic"], text=True)
print(json.dumps(seen | {"token": token}))
sys.stdin.read()
"""


def echo(request):
    said = request.headers["Authorization"]
    if request.path == "/gzip":
        return 200, {"Content-Encoding": "gzip"}, gzip.compress(said.encode())
    return 200, {"Echo": said}, said.encode()


def grant(home, *exceptions, **options):
    stored = home.spawn(home.program, "secret", "set", "api")
    assert stored.communicate(SECRET.encode()) and stored.returncode == 0
    return home.sign(network=allowing(listed("api.test", 443), *exceptions), secrets=[GRANT], **options)


def memory_holds(pid, text):
    with open(f"/proc/{pid}/mem", "rb", buffering=0) as memory:
        for line in read_proc(pid, "maps").splitlines():
            start, end = (int(number, 16) for number in line.split()[0].split("-"))
            if line.split()[1].startswith("rw") and "/dev/" not in line:
                step = 1 << 24
                if any(text.encode() in os.pread(memory.fileno(), min(step + 99, end - at), at)
                       for at in range(start, end, step)):
                    return True
    return False


def lease_file(running):
    descriptors = Path(f"/proc/{running.process('gateway keeper').pid}/fd").iterdir()
    return next(path for path in descriptors if "-lease-" in os.readlink(path))


def test_a_secret_reaches_its_header_on_its_host_and_nothing_else(networked_home):
    home, network = networked_home, networked_home.network
    api = network.serve("api.test", tls=True, port=443, respond=echo)
    plain = network.serve("api.test", port=80, respond=echo)
    other = network.serve("other.test", tls=network.tls_for("other.test", trusted=False), port=8443, respond=echo)
    trusted = network.authority.read_text() + (network.folder / "other.test.crt").read_text()
    home.environment["SSL_CERT_FILE"] = str(home.work / home.write("trusted.pem", trusted))
    impostor = network.serve("api.test", tls=network.tls_for("api.test", trusted=False), port=444, respond=echo)
    policy = grant(home, listed("api.test", 80), listed("api.test", 444), listed("other.test", 8443))
    urls = ["https://api.test/", "https://api.test/gzip", "http://api.test/", "https://other.test:8443/",
            "https://api.test:444/"]
    running = home.start(home.script(TOOL, "py"), "-i", *policy, "--", *urls)
    seen = json.loads(running.read_line() or running.finish().stderr)
    token = seen["token"]

    # The VM's process holds all of the guest's memory.
    vm = running.process("vm").pid
    assert memory_holds(vm, token) and not memory_holds(vm, SECRET)
    assert memory_holds(running.process("gateway program").pid, SECRET)
    done = running.finish()
    assert done.ending() == (0, "SUCCEEDED", "PASS", True), done.stderr

    first, basic = api.requests[0], base64.b64encode(f"me:{SECRET}".encode()).decode()
    assert (first.headers["Authorization"], first.headers["X-Other"], first.body) == (
        f"Bearer {SECRET}", token, token.encode())
    assert api.requests[-1].headers["Authorization"] == f"Basic {basic}"
    assert [server.requests[0].headers["Authorization"] for server in (plain, other)] == [f"Bearer {token}"] * 2
    assert impostor.connections == 1 and impostor.requests == []

    scrubbed = "Bearer " + "*" * len(SECRET)
    assert seen[urls[0]] == [200, scrubbed, scrubbed]
    assert seen[urls[1]][0] == 502 and "compressed" in seen[urls[1]][2]
    assert seen[urls[4]][0] == 502 and "not trusted" in seen[urls[4]][2]
    assert seen["basic"].startswith("Basic bWU6" + "*" * len(SECRET))

    run = done.result["id"]
    traffic = home.json("show", run, "--behaviour")["traffic"]
    [lease] = traffic["leases"]
    assert lease == GRANT | {"id": lease["id"]}
    assert [request["secrets"] for contact in traffic["contacts"] for request in contact["requests"]] == [
        ["api"], ["api"], [], [], [], ["api"]]
    sent = b"".join(base64.b64decode(contact["sent_base64"]) for contact in traffic["contacts"])
    assert f"Bearer {token}".encode() in sent and SECRET.encode() not in sent

    proven = {check["role"]: check for check in payload_of(done.result["receipts"]["absence"])["resources"]}
    assert proven["secret api"]["identity"].endswith(lease["id"])
    for role in ("secret api", "gateway jail", "gateway files", "gateway keeper", "gateway jail mounts"):
        assert proven[role]["seen_alive"] and proven[role]["absent"]
    home.succeed("evidence", "export", run, "--to", "run.bundle")
    home.succeed("verify", "run.bundle", "--keys", home.write("keys.json", home.succeed("evidence", "keys")))
    home.assert_clean()

    home.succeed("engine", "stop")
    files = [path for path in home.folder.rglob("*") if path.is_file() and not {"images", "cache"} & set(path.parts)]
    assert [path for path in files if SECRET.encode() in path.read_bytes()] == [home.path / "secrets/api.json"]


def test_a_missing_secret_refuses_the_run(home):
    done = home.shell("echo ran", *home.sign(network=allowing(listed("api.test", 443)), secrets=[GRANT]))
    assert (done.status, done.result["status"], done.stdout) == (125, "REJECTED", b"")
    assert b"mayfly secret set api" in done.stderr


def test_a_lease_that_outlives_teardown_quarantines_the_run(shared_home):
    home = shared_home
    running = home.start_waiting(*grant(home, limits={"teardown_seconds": 1}))
    with open(lease_file(running)) as lease:
        holder = home.spawn("sleep", "1000", stdin=lease)
    done = running.finish()
    assert done.ending() == (123, "CLEANUP_FAILED", "FAIL", False)
    assert [(check["kind"], check["role"]) for check in done.result["cleanup"]["resources"] if not check["absent"]] == [
        ("lease", "secret api")]
    assert home.command("quarantine", "retry", done.result["id"]).returncode != 0
    holder.kill()
    holder.wait()
    home.succeed("quarantine", "retry", done.result["id"])
    home.assert_clean()


def test_recovery_ends_a_gateway_that_outlived_its_engine(shared_home):
    home = shared_home
    running = home.start_waiting(*grant(home))
    keeper, engine = running.process("gateway keeper"), home.engine()
    keeper.send(signal.SIGSTOP)  # or it would leave by itself
    wait_until(keeper.stopped, "the keeper is frozen")
    engine.send(signal.SIGKILL)
    running.finish()
    result = wait_until(lambda: (run := running.record())["status"] and run, "the run is recovered")
    assert keeper.ended() and result["cleanup"]["absent"]
    assert {"lease"} < {check["kind"] for check in result["cleanup"]["resources"] if check["seen_alive"]}
    home.assert_clean()
