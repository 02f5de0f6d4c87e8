"""What each environment variable does, seen in a process that is given it."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryDirectory

from tests.releases.snapshots import ROOT

GIVEN = {
    "CARDSITE_DATA_DIR": "{folder}/data",
    "DATABASE_URL": "sqlite:///{folder}/given.sqlite3",
    "CARDSITE_SECRET_KEY": "the given key",
    "CARDSITE_ALLOWED_HOSTS": "cards.test,other.test",
    "CARDSITE_PROXIES": "1",
    "CARDSITE_HSTS_SECONDS": "77",
    "CARDSITE_EMAIL_URL": "memorymail://",
    "CARDSITE_EMAIL_FROM": "dealer@cards.test",
    "CARDSITE_NEW_PLAYERS_PER_HOUR": "1",
    "CARDSITE_UPLOADS_PER_HOUR": "2",
    "CARDSITE_EQUITY_JOBS_PER_MINUTE": "3",
    "CARDSITE_RESET_EMAILS_PER_HOUR": "4",
    "CARDSITE_DEBUG": "1",
}
POLICY = {
    "CARDSITE_DATA_DIR": "{folder}",
    "CARDSITE_URL_PREFIX": "/cards",
    "CARDSITE_SIGN_UP": "closed",
    "CARDSITE_SIGN_IN": "required",
    "CARDSITE_HIDDEN_ROOMS": "poker",
    "CARDSITE_METRICS_TOKEN": "the token",
}
FEWEST = {"CARDSITE_DATA_DIR": "{folder}", "CARDSITE_PROXIES": "1"}


def describe():
    probes = {"effects": GIVEN, "defaults": FEWEST, "policy": POLICY}
    with ThreadPoolExecutor() as pool:
        found = pool.map(_probe, probes, probes.values())
    return dict(zip(probes, found, strict=True)) | {"names": _names_read()}


def _names_read():
    """Every variable, with those whose effect is not probed."""
    package = ROOT / "cardsite"
    files = [package / "environment.py", *package.glob("settings/*.py")]
    source = "".join(file.read_text("utf-8") for file in files)
    return sorted(set(re.findall(r'"(CARDSITE_\w+)"', source)))


def _probe(name, variables):
    ours = ("CARDSITE_", "DATABASE_URL", "DJANGO_")
    others = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
    with TemporaryDirectory() as folder:
        given = {k: v.format(folder=folder) for k, v in variables.items()}
        command = [sys.executable, "-m", "tests.releases.probe", name, folder]
        done = subprocess.run(
            command,
            env=others | given,
            cwd=ROOT,
            capture_output=True,
            text=True,
            timeout=300,
        )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])
