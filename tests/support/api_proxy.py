"""A proxy in front of the test cluster's API server, which can lose a Pod's creation or its answer."""

import json
import re
import socket
import ssl
import threading
from http.client import parse_headers
from socketserver import StreamRequestHandler, ThreadingTCPServer

from cluster import API_SERVER

CREATE = re.compile(rb"POST /api/v1/namespaces/[^/]+/pods[? ]")


def read_body(stream, headers):
    if headers["Transfer-Encoding"] != "chunked":
        return stream.read(int(headers.get("Content-Length", 0)))
    body = b""
    while size := int(stream.readline(), 16):
        body += stream.read(size)
        stream.readline()
    stream.readline()
    return body


class Exchange(StreamRequestHandler):
    """One request, on a connection of its own, so that an answer can be passed on unread."""

    def handle(self):
        self.line = self.rfile.readline()
        self.headers = parse_headers(self.rfile)
        self.body = read_body(self.rfile, self.headers)
        if CREATE.match(self.line):
            self.server.creates.append(self)
            self.server.on_create(self)
        elif self.line:
            self.relay()

    def send_on(self):
        """Gives the API server's answer, piece by piece."""
        framing = {"Connection": "close", "Content-Length": len(self.body)}
        headers = {name: value for name, value in self.headers.items() if name != "Transfer-Encoding"} | framing
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items()).encode()
        with self.server.trust.wrap_socket(socket.create_connection(API_SERVER),
                                           server_hostname=API_SERVER[0]) as upstream:
            upstream.sendall(self.line + head + b"\r\n" + self.body)
            yield from iter(lambda: upstream.recv(1 << 16), b"")

    def relay(self):
        for piece in self.send_on():
            self.wfile.write(piece)

    def deliver_unanswered(self):
        """Gives the status that the client never sees."""
        return int(b"".join(self.send_on()).split()[1])

    def pod_name(self):
        return json.loads(self.body)["metadata"]["name"]


class ApiProxy(ThreadingTCPServer):
    """Keeps each Pod's creation in `creates` and gives it to `on_create`. It hangs up when that returns."""

    daemon_threads = True

    def __init__(self, cluster):
        super().__init__((API_SERVER[0], 0), Exchange)
        self.port = self.server_address[1]
        self.creates, self.on_create = [], Exchange.relay
        self.trust = ssl.create_default_context(cafile=cluster.certificate)
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(cluster.certificate, cluster.key)
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def get_request(self):
        connection, peer = super().get_request()
        return self.tls.wrap_socket(connection, server_side=True, do_handshake_on_connect=False), peer

    def handle_error(self, *_):
        """Clients hang up on watches and logs."""

    def server_close(self):
        self.shutdown()
        super().server_close()
