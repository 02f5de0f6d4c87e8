"""A request from uvicorn, as WSGI describes one."""

import sys
from typing import Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIEnvironment

UNPREFIXED = {
    b"content-length": "CONTENT_LENGTH",
    b"content-type": "CONTENT_TYPE",
}
CONSTANTS = {
    "SCRIPT_NAME": "",
    "wsgi.errors": sys.stderr,
    "wsgi.multiprocess": True,
    "wsgi.multithread": True,
    "wsgi.run_once": False,
    "wsgi.url_scheme": "http",
    "wsgi.version": (1, 0),
}


def environ_of(scope: Any) -> WSGIEnvironment:
    """Everything but `wsgi.input`."""
    return {
        **CONSTANTS,
        **_headers(scope["headers"]),
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": "HTTP/" + scope["http_version"],
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
    }


def _headers(pairs: list[tuple[bytes, bytes]]) -> dict[str, str]:
    headers: dict[str, str] = {}
    for name, raw in pairs:
        if b"_" in name:
            continue  # X_Forwarded_For would pass for a proxy's own header.
        key = UNPREFIXED.get(name) or (
            "HTTP_" + name.decode().upper().replace("-", "_")
        )
        value = raw.decode("latin-1")
        if key in headers:
            value = headers[key] + ("; " if name == b"cookie" else ",") + value
        headers[key] = value
    return headers
