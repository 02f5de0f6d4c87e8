"""Variables, as people write them."""

import sys
import tomllib
from importlib import import_module
from unittest.mock import patch

import pytest

import cardsite
from cardsite import __version__, command
from tests.docs.blocks import ROOT


@pytest.fixture
def settings_with(monkeypatch, tmp_path):
    def read(**variables):
        for name, value in {"DATA_DIR": str(tmp_path), **variables}.items():
            monkeypatch.setenv(f"CARDSITE_{name}", value)
        with patch.dict(sys.modules), patch.object(cardsite, "settings"):
            for name in list(sys.modules):
                if name.startswith("cardsite.settings"):
                    del sys.modules[name]
            return vars(import_module("cardsite.settings"))

    return read


@pytest.mark.parametrize("value", ["$x7!k", "$PATH", "$$", r"a\$b"])
@pytest.mark.parametrize(
    ("variable", "setting"),
    [("SECRET_KEY", "SECRET_KEY"), ("EMAIL_FROM", "DEFAULT_FROM_EMAIL")],
)
def test_a_dollar_is_text(settings_with, variable, setting, value):
    assert settings_with(**{variable: value})[setting] == value


def test_sessions_outlast_a_key_that_was_passed_over(
    settings_with, settings, client, player
):
    settings.SECRET_KEY = settings_with()["SECRET_KEY"]
    client.force_login(player, "django.contrib.auth.backends.ModelBackend")
    now = settings_with(SECRET_KEY="$x7!k")
    settings.SECRET_KEY = now["SECRET_KEY"]
    settings.SECRET_KEY_FALLBACKS = now["SECRET_KEY_FALLBACKS"]
    assert client.get("/api/v1/me").json()["username"] == player.username
    assert "SECRET_KEY_FALLBACKS" not in settings_with(SECRET_KEY="x7!k")


@pytest.mark.parametrize("hosts", ["a.test, b.test", " a.test b.test,"])
def test_a_list_may_have_spaces(settings_with, hosts):
    found = settings_with(ALLOWED_HOSTS=hosts)["ALLOWED_HOSTS"]
    assert found == ["a.test", "b.test"]


def test_an_empty_variable_is_unset(settings_with):
    assert settings_with(STALL_SECONDS="")["STALL_SECONDS"] == 30


@pytest.mark.parametrize(
    ("given", "prefix"),
    [("/cards", "/cards"), ("cards/ ", "/cards"), ("/a/b", "/a/b"), ("/", "")],
)
def test_a_prefix_may_lack_or_have_its_slashes(settings_with, given, prefix):
    assert settings_with(URL_PREFIX=given)["URL_PREFIX"] == prefix


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("PROXIES", "yes"),
        ("BACKUP_HOURS", "1d"),
        ("BACKUP_HOURS", "-1"),
        ("PRUNE_HOURS", "inf"),
        ("ACCESS_LOG", "enabled"),
        ("URL_PREFIX", "https://a.test/cards"),
        ("URL_PREFIX", "/my cards"),
        ("URL_PREFIX", "/../cards"),
        ("EMBED_ORIGINS", "https://a.test/course"),
        ("EMBED_ORIGINS", "https://a.test; script-src"),
    ],
)
def test_a_wrong_value_stops_the_start(settings_with, variable, value):
    with pytest.raises(SystemExit, match=f"CARDSITE_{variable} cannot"):
        settings_with(**{variable: value})


def test_the_version_is_the_sites_and_the_clients(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["cardsite", "--version"])
    command.main()
    client = (ROOT / "client" / "pyproject.toml").read_text("utf-8")
    assert capsys.readouterr().out == f"{__version__}\n"
    assert tomllib.loads(client)["project"]["version"] == __version__
