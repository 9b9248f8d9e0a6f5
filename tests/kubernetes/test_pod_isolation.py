"""The tool has no network and no way to the runner's identity, and nobody else gets the runner's place."""

import json
import os
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from cluster import RUNNERS
from harness import PATIENCE

PROBE = """
import ctypes, json, os, resource, socket

def works(attempt):
    try:
        attempt()
    except OSError:
        return False
    return True

def reopen_a_socket_of_the_runner():
    paths = [f"/proc/1/fd/{name}" for name in os.listdir("/proc/1/fd")]
    sockets = [path for path in paths if os.readlink(path).startswith("socket:")]
    assert sockets
    if not any(works(lambda: os.open(path, os.O_RDWR)) for path in sockets):
        raise OSError

def reserve_space():
    keep_size, log = 1, os.open("/dev/termination-log", os.O_WRONLY)
    if ctypes.CDLL(None).fallocate(log, keep_size, ctypes.c_long(0), ctypes.c_long(4096)) != 0:
        raise OSError

attempts = {
    "unix": lambda: socket.socket(socket.AF_UNIX),
    "tcp": lambda: socket.socket(socket.AF_INET),
    "udp": lambda: socket.socket(socket.AF_INET, socket.SOCK_DGRAM),
    "tcp6": lambda: socket.socket(socket.AF_INET6),
    "netlink": lambda: socket.socket(socket.AF_NETLINK, socket.SOCK_RAW),
    "own limits": lambda: resource.prlimit(0, resource.RLIMIT_NOFILE, (64, 64)),
    "runner's limits": lambda: resource.prlimit(1, resource.RLIMIT_NOFILE, (0, 0)),
    "runner's memory": lambda: open("/proc/1/mem", "rb"),
    "runner's connection": reopen_a_socket_of_the_runner,
    "reserved space": reserve_space,
    "own output": lambda: open("/dev/stdout", "w"),
    "root folder": lambda: open("/file", "w"),
}
print(json.dumps({"worked": [name for name, attempt in attempts.items() if works(attempt)],
                  "kernel": os.uname().release, "root": open("/proc/mounts").readline().split()[2]}))
"""


@pytest.mark.parametrize("runtime_class", ["runc", "gvisor"])
def test_the_tool_reaches_neither_the_network_nor_the_runner(home, runtime_class):
    [line] = home.python(PROBE, *home.sign_for_pods(runtime_class=runtime_class)).lines()
    seen = json.loads(line)
    assert seen["worked"] == ["unix", "own limits", "own output"]
    # gVisor answers system calls itself, under a version of its own, and has its files served over 9P.
    is_gvisor = runtime_class == "gvisor"
    assert (seen["kernel"] != os.uname().release, seen["root"] == "9p") == (is_gvisor, is_gvisor)


@pytest.fixture
def knock(tmp_path):
    """Says a run's id as its runner would, with another key, and gives all that comes back."""
    pem = tmp_path / "stranger.pem"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-noenc",
                    "-subj", "/CN=stranger", "-keyout", pem, "-out", pem], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    context.load_cert_chain(pem)

    def claim(run_id):
        with context.wrap_socket(socket.create_connection(RUNNERS, PATIENCE)) as connection:
            connection.sendall(f"{run_id}\n".encode())
            try:
                return connection.recv(4096)
            except (ConnectionResetError, ssl.SSLEOFError):
                return b""
    return claim


def test_a_stranger_gets_nothing_whether_before_or_after_the_runner(home, proxy, knock):
    early = []
    with ThreadPoolExecutor(1) as stranger:
        def knock_first(create):
            early.append(stranger.submit(knock, create.pod_name()))
            create.relay()
        proxy.on_create = knock_first
        running = home.start_waiting(*home.sign_for_pods())
        run_id = running.record()["id"]
        late, unknown = knock(run_id), knock(run_id[:-4] + "none")
        assert running.finish().lines() == []
    assert [early[0].result(), late, unknown] == [b""] * 3
