"""The three network modes. Every peer is a stand-in, in a network of the test's own."""

import base64
import hashlib
import json
import os
import signal
import time
from datetime import datetime, timedelta, timezone

import pytest

from harness import payload_of
from network import PUBLIC, allowing, listed
from tiers import thorough

# Each client posts its name to each URL, and prints the answer or that there was none.
CLIENTS = {"curl": """
for url; do curl -sf -m 100 -d curl "$url" || printf failed; echo; done
""", "python3": """
python3 - "$@" <<'END'
import sys, urllib.request
for url in sys.argv[1:]:
    try:
        print(urllib.request.urlopen(url, b"python3").read().decode())
    except OSError:
        print("failed")
END
""", "node": """
node --input-type=module - "$@" <<'END'
for (const url of process.argv.slice(2))
    console.log(await fetch(url, {method: "POST", body: "node"}).then(answer => answer.text(), () => "failed"))
END
"""}

PRELUDE = """
import errno, os, socket, sys
def outcome(action):
    try:
        return action()
    except OSError as error:
        return errno.errorcode.get(error.errno, error)
def get(host, port, path="/"):
    with socket.create_connection((host, port)) as connection:
        connection.sendall(f"GET {path} HTTP/1.1\\r\\nHost: {host}:{port}\\r\\nConnection: close\\r\\n\\r\\n".encode())
        return connection.makefile("rb").read().partition(b"\\r\\n\\r\\n")[2]
"""


@pytest.fixture(scope="module")
def home(networked_home):
    yield networked_home
    networked_home.assert_clean()


@pytest.fixture(scope="module")
def collector(home):
    """No tool is allowed to reach it."""
    return home.network.serve("collector.test", tls=True, port=443)


def policy(home, network):
    return home.sign(f"net-{os.urandom(4).hex()}", network=network)


def script_of(clients):
    return "".join(CLIENTS[name] for name in clients)


def behaviour(home, run):
    return {part: json.loads(home.succeed("evidence", "cat", run.result[f"{part}_sha256"]))
            for part in ("trace", "traffic")}


def contacts(home, run):
    return behaviour(home, run)["traffic"]["contacts"]


def decisions(listing):
    return [(each["host"], each["port"], each["decision"]) for each in listing]


def alerts(home, run):
    return [alert["kind"] for alert in home.json("alerts", "list") if alert["run_id"] == run.result["id"]]


def sent(contact):
    return base64.b64decode(contact["sent_base64"])


@pytest.mark.parametrize("clients", [["curl"], thorough(list(CLIENTS))], ids="+".join)
def test_deny_fails_every_client_and_records_name_port_and_process(home, clients):
    server = home.network.serve("api.test", tls=True)
    run = home.shell(script_of(clients), *policy(home, {"mode": "deny"}), "--", f"https://api.test:{server.port}/")
    assert run.lines() == ["failed"] * len(clients) and server.connections == 0
    assert decisions(run.result["network"]) == [("api.test", server.port, "denied")]
    seen = behaviour(home, run)
    events = seen["trace"]["events"]
    programs = {event["process"]: event["command"][0] for event in events if event["act"] == "execute"}
    assert [programs[each["process"]] for each in seen["traffic"]["contacts"]] == clients
    for act, subject in (("look-up", "api.test"), ("connect", f"api.test:{server.port}")):
        assert [(programs[event["process"]], event["subject"]) for event in events if event["act"] == act] == [
            (program, subject) for program in clients]
    assert alerts(home, run) == ["network_denied"]
    assert not any("gateway" in resource["role"] for resource in run.result["cleanup"]["resources"])


def test_every_other_way_out_fails_at_once_and_is_recorded(home):
    run = home.python(PRELUDE + """
udp = lambda: socket.socket(type=socket.SOCK_DGRAM)
connected = udp()
connected.connect(("udp.test", 123))
print(outcome(lambda: connected.send(b"x")), outcome(lambda: udp().sendto(b"x", ("203.0.113.53", 53))))
print(outcome(lambda: get("2001:db8::1", 80)), outcome(lambda: get("127.0.0.1", 2375)))
socket.gethostbyname("Only.Looked-Up.test")
outcome(lambda: get("localhost", 8000))
with socket.create_server(("127.0.0.1", 8000)):
    print(socket.create_connection(("localhost", 8000)).getpeername())
""", *policy(home, {"mode": "simulate"}))
    assert run.lines() == ["EPERM ENETUNREACH", "ENETUNREACH ECONNREFUSED", "('127.0.0.1', 8000)"]
    assert decisions(contacts(home, run)) == [
        ("udp.test", 123, "denied"), ("203.0.113.53", 53, "denied"), ("2001:db8::1", 80, "denied"),
        ("127.0.0.1", 2375, "denied"), ("only.looked-up.test", 0, "simulated")]


@pytest.mark.parametrize("clients", [["curl"], thorough(list(CLIENTS))], ids="+".join)
def test_simulate_answers_every_client_and_keeps_what_it_sent(home, collector, clients):
    run = home.shell(script_of(clients), *policy(home, {"mode": "simulate"}), "--",
                     "https://collector.test/secret", f"http://{PUBLIC}:8080/plain")
    assert "failed" not in run.lines() and collector.connections == 0
    seen = contacts(home, run)
    assert decisions(seen) == [("collector.test", 443, "simulated"), (PUBLIC, 8080, "simulated")] * len(clients)
    assert [each["tls"] for each in seen] == [True, False] * len(clients)
    assert [sent(each).rpartition(b"\r\n")[2].decode() for each in seen[::2]] == clients
    assert alerts(home, run) == []


def test_the_redirection_is_invisible_and_last_words_are_kept(home):
    run = home.python(PRELUDE + """
address = socket.gethostbyname("shell.test")
for family, host in ((socket.AF_INET, address), (socket.AF_INET6, "::ffff:" + address)):
    connection = socket.socket(family)
    connection.connect((host, 4444))
    print(connection.getpeername()[:2] == (host, 4444))
connection.sendall(b"\\0last words" * 100000)
os._exit(0)
""", *policy(home, {"mode": "simulate"}))
    assert run.lines() == ["True", "True"]
    last = contacts(home, run)[1]
    assert (last["host"], last["bytes_sent"]) == ("shell.test", 1100000) and sent(last).startswith(b"\0last words")


def test_allow_passes_every_client_to_what_is_listed_and_to_nothing_else(home):
    def echo(request):
        return 200, {}, request.body

    secure = home.network.serve("api.test", tls=True, respond=echo)
    local = home.network.serve("localhost", "127.0.0.1", respond=echo)
    other = home.network.serve("other.test", respond=echo)
    chosen = policy(home, allowing(listed("api.test", secure.port), listed("127.0.0.1", local.port)))
    run = home.shell(script_of(CLIENTS), *chosen, "--",
                     f"https://api.test:{secure.port}/", f"http://127.0.0.1:{local.port}/",
                     f"http://other.test:{other.port}/", f"http://api.test:{other.port}/",
                     f"https://{PUBLIC}:{secure.port}/")
    assert run.lines() == [line for name in CLIENTS for line in [name] * 2 + ["failed"] * 3]
    assert (secure.connections, local.connections, other.connections) == (3, 3, 0)
    seen = contacts(home, run)
    assert [(each["decision"], each["address"]) for each in seen] == (
        [("allowed", PUBLIC), ("allowed", "127.0.0.1")] + [("denied", None)] * 3) * 3
    assert [each["reason"] for each in seen if each["decision"] == "allowed"] == [None] * 6
    assert seen[2]["reason"] == f"other.test:{other.port} is not listed"
    facts = {fact["name"]: fact["value"]
             for fact in payload_of(home.succeed("evidence", "cat", run.result["egress_sha256"]))["facts"]}
    assert (facts["policy.mode"], facts["vm.network_devices"], facts["gateway.routes"]) == ("allow", "0", "0")
    assert facts["policy.exception.1"].startswith(f"api.test:{secure.port}") and facts["guest.interfaces"] == "lo"


def test_localhost_is_a_name_for_a_listed_loopback_port_only_if_it_is_listed_too(home):
    named = home.network.serve("localhost", "127.0.0.1", tls=True)
    unnamed = home.network.serve("localhost", "127.0.0.1")
    chosen = policy(home, allowing(listed("localhost", named.port), listed("127.0.0.1", named.port),
                                   listed("127.0.0.1", unnamed.port)))
    run = home.shell(r'for url; do curl -s -o /dev/null -w "%{http_code}\n" "$url"; done', *chosen, "--",
                     f"https://localhost:{named.port}/", f"http://localhost:{unnamed.port}/")
    assert run.lines() == ["200", "403"] and unnamed.requests == []
    assert named.requests[0].headers["Host"] == f"localhost:{named.port}"


def test_rebinding_a_redirect_and_a_lapsed_exception_gain_nothing(home):
    inner = home.network.serve("inward.test", "127.0.0.1")

    def redirect(request):
        home.network.point("moving.test", "127.0.0.1")
        return 302, {"Location": f"http://127.0.0.1:{inner.port}/"}, b""

    outer = home.network.serve("moving.test", port=inner.port, respond=redirect)
    home.network.point("brief.test", PUBLIC)
    home.network.point("closed.test", PUBLIC)
    expiry = datetime.now(timezone.utc) + timedelta(seconds=8)
    chosen = policy(home, allowing(
        listed("moving.test", inner.port), listed("inward.test", inner.port), listed("closed.test", 81),
        listed("nameless.test", 80), listed("brief.test", inner.port, expires=expiry.strftime("%FT%TZ"))))
    running = home.start(home.script('read -r; for url; do curl -sL "$url" || echo failed; done'), "-i", *chosen, "--",
                         *(f"{name}.test:{inner.port}" for name in ("moving", "moving", "inward", "brief")),
                         "closed.test:81", "nameless.test")
    time.sleep(max(0, expiry.timestamp() - time.time()))
    run = running.finish(b"\n")
    assert run.lines() == ["failed"] * 6 and (outer.connections, inner.connections) == (2, 0)
    seen = {each["host"]: each for each in contacts(home, run)}
    for host, decision, words in (("inward.test", "denied", "a loopback address"), ("brief.test", "denied", "expired"),
                                  ("127.0.0.1", "denied", "not listed"), ("closed.test", "allowed", "refused"),
                                  ("nameless.test", "allowed", "cannot resolve")):
        assert seen[host]["decision"] == decision and words in seen[host]["reason"]


def test_many_downloads_at_once_arrive_whole_until_the_bytes_run_out(home):
    content = os.urandom(3 << 20)
    server = home.network.serve("files.test", respond=lambda request: (200, {}, content[:int(request.path[1:])]))
    run = home.python(PRELUDE + f"""
import hashlib
from concurrent.futures import ThreadPoolExecutor
fetch = lambda size: hashlib.sha256(get("files.test", {server.port}, f"/{{size}}")).hexdigest()
print(*set(ThreadPoolExecutor().map(fetch, [3 << 20] * 4)))
held = [socket.create_connection(("files.test", {server.port})) for _ in range(140)]
for connection in held:
    connection.sendall(b"GET /1 HTTP/1.1\\r\\nHost: files.test:{server.port}\\r\\n\\r\\n")
print(sum(b"200" in connection.recv(100) and not connection.close() for connection in held))
print(outcome(lambda: fetch(3 << 20)), outcome(lambda: fetch(1)))
""", *policy(home, allowing(listed("files.test", server.port), bytes=13 << 20)))
    assert run.lines() == [hashlib.sha256(content).hexdigest(), "140", "ECONNRESET ECONNRESET"]
    assert run.result["limits_reached"] == ["network.bytes"] and server.connections == 145
    seen = contacts(home, run)
    assert 12 << 20 < sum(each["bytes_sent"] + each["bytes_received"] for each in seen) <= 13 << 20
    assert [(each["decision"], each["reason"]) for each in seen[-2:]] == [
        (decision, "the run reached its limit of 13 MiB") for decision in ("allowed", "denied")]


@pytest.mark.parametrize("flood", [thorough(0), 300])
def test_connections_are_limited_and_a_flood_is_only_counted(home, flood):
    server = home.network.serve("api.test")
    run = home.python(PRELUDE + f"""
print(*[get("api.test", {server.port}).decode() for _ in range(3)])
listed = socket.gethostbyname("api.test"), {server.port}
for number in range({flood}):
    assert socket.socket().connect_ex(listed) == errno.ENETUNREACH
    socket.gethostbyname(f"n{{number}}.test")
""", *policy(home, allowing(listed("api.test", server.port), connections=3)))
    assert run.lines() == ["hello hello hello"] and server.connections == 3
    traffic = behaviour(home, run)["traffic"]
    assert (len(traffic["contacts"]), traffic["unlisted_attempts"]) == (3, 2 * flood)
    assert run.result["limits_reached"] == (["network.connections"] if flood else [])


@pytest.mark.parametrize("number", [signal.SIGKILL, thorough(signal.SIGSTOP)])
def test_nothing_passes_once_the_gateway_is_down(home, number):
    server = home.network.serve("api.test")
    running = home.start(home.script(PRELUDE + f"""
held = socket.create_connection(("api.test", {server.port}))
print(get("api.test", {server.port}).decode())
outcome(lambda: held.recv(1))
input()
print(outcome(lambda: get("api.test", {server.port})))
""", "py"), "-i", *policy(home, allowing(listed("api.test", server.port))))
    assert running.read_line() == b"hello\n"
    gateway = running.process("gateway program")
    gateway.send(number)
    run = running.finish(b"\n")
    assert run.lines()[0] in ("ECONNRESET", "EPIPE", "b''") and len(server.requests) == 1 and gateway.ended()
    assert "the gateway is down" in contacts(home, run)[-1]["reason"]
    assert "gateway_lost" in alerts(home, run)
