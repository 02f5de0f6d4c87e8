import logging

import pytest
from django.db import OperationalError

from cardsite.players.models import Player

SECRET = "592fa931-6727-4a70-ab9e-54e5c7ad292b"
BEARER = {"authorization": "Bearer $ecret"}


@pytest.fixture
def log(caplog, settings, db):
    settings.ACCESS_LOG = True
    return caplog


def test_the_access_log_has_a_line_for_each_request(client, log):
    client.get("/ping")
    (line,) = log.messages
    assert line.startswith("127.0.0.1 GET /ping 200 ")


def test_there_is_no_access_log_unless_asked_for(client, caplog):
    with caplog.at_level(logging.INFO):
        client.get("/ping")
    assert not caplog.messages


@pytest.mark.parametrize(
    "path",
    [
        f"/account/reset/MQ/{SECRET}/",
        f"/account/reset/MQ/{SECRET}",
        f"/cards?playerid={SECRET}",
        f"/cards/{SECRET}",
        f"/%0a%1b[2J{SECRET}",
    ],
)
def test_no_credential_or_control_character_is_logged(client, log, path):
    client.get(path, headers={"playerid": SECRET})
    (line,) = log.messages
    assert SECRET not in line
    assert line.isprintable()


def test_database_trouble_is_one_line_without_the_path(
    client, log, monkeypatch
):
    def fail(*arguments, **options):
        raise OperationalError("It is gone.\nIs the server running?")

    monkeypatch.setattr(Player.objects, "exists", fail)
    client.raise_request_exception = False
    assert client.get("/ready").status_code == 503
    (record,) = [r for r in log.records if r.name == "django.request"]
    assert record.getMessage() == "503 /ready: The database says: It is gone."
    assert not record.exc_info


def test_a_probe_by_address_passes_where_a_page_does_not(
    client, log, settings
):
    settings.ALLOWED_HOSTS = ["cards.example.com"]
    by_address = {"host": "192.0.2.7:4000"}
    assert client.get("/ready", headers=by_address).status_code == 200
    assert client.get("/", headers=by_address).status_code == 400
    assert "CARDSITE_ALLOWED_HOSTS" in log.text
    assert "Traceback" not in log.text


def test_there_are_no_metrics_without_a_token(client, db):
    empty = {"authorization": "Bearer "}
    assert client.get("/metrics", headers=empty).status_code == 404


def test_metrics_need_the_token_and_hold_no_callers_text(client, settings, db):
    settings.METRICS_TOKEN = "$ecret"
    client.get("/ping")
    client.generic("BREW", f"/{SECRET}")
    wrong = client.get("/metrics", headers={"authorization": "Bearer é"})
    report = client.get("/metrics", headers=BEARER).text

    assert wrong.status_code == client.get("/metrics").status_code == 401
    assert 'method="GET",route="/ping",status="200"' in report
    assert 'method="other",route="other",status="404"' in report
