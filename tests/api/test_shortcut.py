import pytest
from django.http import HttpResponse
from django.utils.deprecation import MiddlewareMixin


def is_short(answer):
    return not hasattr(answer.wsgi_request, "session")


@pytest.mark.parametrize(
    ("method", "path", "headers"),
    [
        ("get", "/cards", {}),
        ("get", "/cards/", {"accept-encoding": "gzip"}),
        ("head", "/next-card", {}),
        ("post", "/battle", {}),
        ("put", "/battle", {}),
        ("get", "/api/v1/me", {}),
        ("get", "/api/v1/nothing", {}),
        ("get", "/cards?%00", {}),
        ("get", "/cards", {"host": "elsewhere.example"}),
    ],
)
def test_both_ways_give_the_same_answer(api, method, path, headers):
    send = getattr(api, method)
    short = send(path, headers=headers)
    api.cookies["theme"] = "dark"
    long = send(path, headers=headers)

    assert (is_short(short), is_short(long)) == (True, "%00" in path)
    assert short.status_code == long.status_code
    if "accept-encoding" in headers:  # Django pads gzip at random.
        del short["Content-Length"], long["Content-Length"]
    else:
        assert short.content == long.content
    del long["Site-Release"]  # Only a page has a release to compare.
    assert dict(short.headers) == dict(long.headers)


@pytest.mark.parametrize("path", ["/", "/api/docs", "/account/"])
def test_a_page_never_takes_the_shortcut(api, path):
    assert not is_short(api.get(path))


def test_a_script_on_another_site_still_gets_its_headers(api):
    answer = api.get("/cards", headers={"origin": "https://example.com"})
    assert answer["Access-Control-Allow-Origin"] == "*"


class Closed(MiddlewareMixin):
    def process_view(self, *arguments):
        return HttpResponse(status=410)


def test_a_new_middleware_applies_to_programs_too(api, settings, monkeypatch):
    monkeypatch.setattr("cardsite.api.Closed", Closed, raising=False)
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, "cardsite.api.Closed"]
    answer = api.get("/cards")
    assert (is_short(answer), answer.status_code) == (True, 410)
