"""A backup and a restore take a site to another data folder."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.live.conftest import site
from tests.live.nodes import Node, eventually

pytestmark = pytest.mark.sweep

RELEASE = Path(__file__).parents[1] / "releases" / "1.0.sql"
NEW_GUEST = """
from django.test import Client
from cardsite.players.services import create_guest
browser, backend = Client(), "cardsite.players.backends.NoPasswordBackend"
browser.force_login(create_guest("UTC"), backend)
print(browser.session.session_key)
"""


def test_a_guest_moves_with_a_backup_to_a_running_site(node, tmp_path):
    session = node.manage("shell", "-v0", "-c", NEW_GUEST).stdout.strip()
    cookie = {"Cookie": f"sessionid={session}"}
    assert "private" in node.manage("backup", tmp_path / "copy").stdout
    with site(tmp_path) as (new,):
        assert (
            "now this site's"
            in new.manage("restore", tmp_path / "copy").stdout
        )
        eventually(
            lambda: new.http.get("/api/v1/me", headers=cookie).is_success
        )


def test_a_backup_of_the_first_release_is_restored(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old")) as database:
        database.executescript(RELEASE.read_text("utf-8"))
    node = Node(tmp_path / "new")
    assert (
        "holds no secret key"
        in node.manage("restore", tmp_path / "old").stdout
    )
    assert node.manage("migrate", "--check").returncode == 0
