import httpx
import pytest

from trumps_client import Client, errors

NOON = "Fri, 25 Dec 2026 12:00:00 GMT"


@pytest.fixture
def proxy(relay, monkeypatch):
    """An HTTP_PROXY that lists what it is sent, and passes nothing on."""
    seen = []
    relay.answer = lambda method, url, *rest: (
        seen.append(url) or httpx.Response(200, json={"status": "OK"})
    )
    monkeypatch.setenv("http_proxy", relay.url)
    for name in ["no_proxy", "NO_PROXY"]:
        monkeypatch.delenv(name, raising=False)
    return seen


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1"])
def test_calls_to_this_machine_go_to_no_proxy(proxy, live_server, host):
    assert Client(f"http://{host}:{live_server.thread.port}").ping()
    assert proxy == []


def test_calls_to_another_machine_go_to_the_proxy(proxy):
    assert Client("http://cards.test/room").ping()
    assert proxy == ["http://cards.test/room/ping"]


@pytest.mark.parametrize(
    ("wait", "date", "seconds"),
    [
        ("7", NOON, 7),
        ("Fri, 25 Dec 2026 12:00:20 GMT", NOON, 20),
        ("Friday, 25-Dec-26 12:01:00 GMT", NOON, 60),
        ("Fri Dec 25 12:00:05 2026", NOON, 5),
        ("Thu, 01 Jan 2015 00:00:00 GMT", "", 0),
        ("Fri, 25 Dec 99999 12:00:00 GMT", NOON, None),
        ("soon", NOON, None),
    ],
)
def test_retry_after_is_seconds_or_a_date(wait, date, seconds):
    response = httpx.Response(
        503,
        headers={"Retry-After": wait, "Date": date},
        request=httpx.Request("GET", "http://cards.test"),
    )
    assert errors.refusal_in(response).retry_after == seconds
