"""Stand-in servers, and a network of the test's own in which they have names. Nothing can leave it."""

import ctypes
import ssl
import subprocess
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from harness import Home

CLONE_NEWNS, CLONE_NEWNET = 0x20000, 0x40000000
# Set aside for documentation. Policies take it for public, and only a PrivateNetwork has it.
PUBLIC = "203.0.113.10"


def listed(host, port, **fields):
    """An exception for a policy's `network.allow`."""
    return {"host": host, "port": port, "justification": "A stand-in", "owner": "the tests",
            "expires": "2099-01-01"} | fields


def allowing(*exceptions, **fields):
    return {"mode": "allow", "allow": list(exceptions)} | fields


@dataclass
class Request:
    method: str
    path: str
    headers: Message
    body: bytes


class StandInHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, self.path, self.headers, body)
        self.server.requests.append(request)
        status, headers, content = self.server.respond(request)
        self.send_response(status)
        for name, value in ({"Content-Length": len(content)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = answer

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    """Counts its connections and keeps its requests. `respond(request)` gives (status, headers, body)."""

    request_queue_size = 1024

    def __init__(self, respond=lambda request: (200, {}, b"hello"), address="127.0.0.1", port=0, tls=None):
        super().__init__((address, port), StandInHandler)
        self.respond, self.tls, self.port = respond, tls, self.server_address[1]
        self.requests, self.connections = [], 0
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def server_bind(self):
        # HTTPServer's own would look the address up.
        self.socket.bind(self.server_address)
        self.server_address = self.socket.getsockname()

    def get_request(self):
        connection, peer = super().get_request()
        self.connections += 1
        if self.tls:
            connection = self.tls.wrap_socket(connection, server_side=True, do_handshake_on_connect=False)
        return connection, peer

    def handle_error(self, *_):
        """Connections are cut on purpose."""

    def server_close(self):
        self.shutdown()
        self.socket.close()


class PrivateNetwork:
    """Network and mount namespaces with their own /etc/hosts and trusted authority. Making them needs root."""

    def __init__(self):
        self.temporary = tempfile.TemporaryDirectory(prefix="mayfly-test-network-")
        self.folder = Path(self.temporary.name)
        self.servers, self.names = [], {"localhost": ["127.0.0.1"]}
        # Namespaces belong to a thread, and pass to the sockets and processes that it makes.
        self.thread = ThreadPoolExecutor(1)
        self.authority = self.issue("authority", "-addext", "keyUsage=keyCertSign")
        (self.folder / "nsswitch.conf").write_text("passwd: files\ngroup: files\nhosts: files\n")
        self.point()
        self.inside(self.isolate)

    def inside(self, function, *arguments, **options):
        return self.thread.submit(function, *arguments, **options).result()

    def isolate(self):
        assert ctypes.CDLL(None).unshare(CLONE_NEWNET | CLONE_NEWNS) == 0, "cannot make namespaces"
        commands = [["mount", "--make-rprivate", "/"], ["ip", "link", "set", "lo", "up"],
                    ["ip", "address", "add", f"{PUBLIC}/24", "dev", "lo"]]
        for own, usual in (("hosts", "/etc/hosts"), ("nsswitch.conf", "/etc/nsswitch.conf"),
                           ("authority.crt", "/etc/ssl/certs/ca-certificates.crt")):
            (self.folder / own).chmod(0o644)
            commands.append(["mount", "--bind", self.folder / own, usual])
        for command in commands:
            subprocess.run(command, check=True)

    def point(self, name=None, *addresses):
        """Gives a name these addresses, in place of any that it had."""
        if name:
            self.names[name] = addresses
        (self.folder / "hosts").write_text(
            "".join(f"{address} {name}\n" for name, addresses in self.names.items() for address in addresses))

    def issue(self, name, *options):
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-noenc",
                        "-subj", f"/CN={name}", "-keyout", f"{name}.key", "-out", f"{name}.crt", *options],
                       cwd=self.folder, check=True, capture_output=True)
        return self.folder / f"{name}.crt"

    def tls_for(self, name, trusted=True):
        signer = ("-CA", self.authority, "-CAkey", self.authority.with_suffix(".key")) if trusted else ()
        certificate = self.issue(name, *signer, "-addext", f"subjectAltName=DNS:{name}",
                                 "-addext", "basicConstraints=CA:FALSE")
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, certificate.with_suffix(".key"))
        return context

    def serve(self, name, address=PUBLIC, tls=False, **options):
        """A StandIn with this name. `tls` is True for a certificate that the engine trusts, or a context."""
        self.point(name, address)
        context = self.tls_for(name) if tls is True else tls
        self.servers.append(self.inside(StandIn, address=address, tls=context, **options))
        return self.servers[-1]

    def close(self):
        for server in self.servers:
            server.server_close()
        self.thread.shutdown()
        self.temporary.cleanup()


class NetworkedHome(Home):
    """A home whose programs all run in a PrivateNetwork."""

    def __init__(self, installation):
        self.network = PrivateNetwork()
        super().__init__(installation)

    def spawn(self, *words, **options):
        return self.network.inside(super().spawn, *words, **options)

    def close(self):
        super().close()
        self.network.close()
