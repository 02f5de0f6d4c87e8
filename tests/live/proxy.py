"""A site under /cards, behind a real nginx that is set up by the manual."""

import json
import os
import re
import shutil
import ssl
import subprocess
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.docs.blocks import ROOT, blocks
from tests.live.conftest import site
from tests.live.nodes import eventually, free_port
from tests.site.world import filled, routes

PREFIX = "/cards"
VARIABLES = {
    "CARDSITE_URL_PREFIX": PREFIX,
    "CARDSITE_PROXIES": "1",
    "CARDSITE_EMAIL_URL": "consolemail://",
}
# What a distribution's nginx.conf has around the manual's server block.
FRAME = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;
    uwsgi_temp_path t; scgi_temp_path t;
    %s
}
"""
CERTIFY = (
    "openssl req -x509 -newkey rsa:2048 -nodes -keyout cards.key "
    "-out cards.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
)
FURNISH = """
import json
from django.test import Client
from tests.factories.players import PlayerFactory
from tests.site.world import furnish
admin = PlayerFactory(is_staff=True, is_superuser=True, email="a@example.com")
browser = Client()
browser.force_login(admin, "django.contrib.auth.backends.ModelBackend")
session = browser.cookies["sessionid"].value
print(json.dumps([furnish(admin), session], default=str))
"""


class Proxied:
    """The site as seen from outside, by an admin with rows of every model."""

    def __init__(self, node, port):
        self.node, self.origin = node, f"https://127.0.0.1:{port}"
        self.url = self.origin + PREFIX
        self.certificate = node.folder / "cards.pem"
        made = node.manage("shell", "--no-imports", "-c", FURNISH)
        assert made.returncode == 0, made.stderr
        self.ids, self.session = json.loads(made.stdout)

    def visitor(self, **options):
        trust = ssl.create_default_context(cafile=self.certificate)
        options |= {"verify": trust, "timeout": 60, "trust_env": False}
        return httpx.Client(base_url=self.url, **options)

    def pages(self):
        found = [it for it in routes() if not it.startswith("/api/v1/")]
        return [self.url + filled(it, self.ids) for it in [*found, "/admin/"]]

    def is_ready(self):
        with suppress(httpx.TransportError), self.visitor() as http:
            return http.get("/ready")


@contextmanager
def behind_nginx(folder):
    command = [_nginx(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with site(folder, **VARIABLES) as (node,):
        subprocess.run(CERTIFY.split(), cwd=folder, check=True)
        proxied = Proxied(node, port := free_port())
        (folder / "nginx.conf").write_text(FRAME % _server(port, node.port))
        with subprocess.Popen(command) as nginx:
            try:
                eventually(proxied.is_ready)
                yield proxied
            finally:
                nginx.terminate()


def _nginx():
    if found := shutil.which("nginx") or shutil.which("/usr/sbin/nginx"):
        return found
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop("no nginx on PATH")


def _server(port, site_port):
    """The manual's two blocks, with only their ports and files changed."""
    manual = blocks(ROOT / "docs" / "deploying.md")
    server, location = (code for kind, code in manual if kind == "nginx")
    server = re.sub(r"location / \{.*?\}", location, server, flags=re.DOTALL)
    server = server.replace(":4000", f":{site_port}").replace("/etc/ssl/", "")
    return server.replace("listen 443", f"listen 127.0.0.1:{port}")
