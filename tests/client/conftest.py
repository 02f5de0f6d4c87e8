import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest

from trumps_client import Client

CLASSIC = [
    "ping",
    "register",
    "profile",
    "cards",
    "next-card",
    "buy-card",
    "battle",
]


class Relay:
    """Stands between the client and the live server, and misbehaves.

    Each entry of `faults` spoils one request to its path: "drop" loses the
    answer after the server has acted, and a status answers in its place.
    """

    def __init__(self, target):
        self.target = target
        self.faults = {}
        self.seen = []
        self.original = False  # Imitates the original server.

    def answer(self, method, path, headers, body):
        self.seen.append((method, path))
        fault = (self.faults.get(path) or [None]).pop(0)
        if self.original and not _is_original_route(method, path):
            fault = 404
        if isinstance(fault, int):
            return httpx.Response(fault)
        return self._forward(method, path, headers, body, fault == "drop")

    def _forward(self, method, path, headers, body, drop):
        if self.original:
            headers.pop("Idempotency-Key", None)
        response = self.target.request(
            method, path, headers=headers, content=body
        )
        if self.original:
            del response.headers["Idempotency-Window"]
        return None if drop else response


def _is_original_route(method, path):
    return path[1:] in CLASSIC and (method, path) != ("POST", "/buy-card")


def handler_for(relay):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers["Content-Length"] or 0))
            headers = httpx.Headers(dict(self.headers))
            if answer := relay.answer(self.command, self.path, headers, body):
                self.send(answer)

        do_POST = do_DELETE = do_GET

        def send(self, answer):
            self.send_response(answer.status_code)
            for name in {"idempotency-window"} & set(answer.headers):
                self.send_header(name, answer.headers[name])
            self.end_headers()
            self.wfile.write(answer.content)

        def log_message(self, *details):
            pass

    return Handler


@pytest.fixture
def relay(live_server):
    with httpx.Client(base_url=live_server.url) as target:
        relay = Relay(target)
        server = HTTPServer(("127.0.0.1", 0), handler_for(relay))
        relay.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield relay
        server.shutdown()
        server.server_close()


@pytest.fixture
def trumps(live_server):
    with Client(live_server.url, backoff=0) as client:
        yield client


@pytest.fixture
def me(trumps):
    return trumps.register("example", "1990-01-01", "me@example.com")


@pytest.fixture
def dead_url():
    """A port of our own, bound so that nothing else can listen on it."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}"
