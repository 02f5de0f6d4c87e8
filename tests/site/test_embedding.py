import pytest
from bs4 import BeautifulSoup

from tests.site.world import filled, pages

SCHOOL = "https://learn.example.com"


def framers(answer):
    policy = answer["Content-Security-Policy"]
    sites = policy.partition("frame-ancestors ")[2].partition(";")[0]
    return sites, answer.get("X-Frame-Options")


@pytest.mark.parametrize("origins", [[], [SCHOOL]])
def test_only_the_lab_is_open_to_the_listed_sites(
    settings, signed_in, world, origins
):
    settings.EMBED_ORIGINS = origins
    for page in [*pages(), "/admin/login/", "/api/docs"]:
        is_open = origins and page.startswith("/sort/")
        expected = (SCHOOL, None) if is_open else ("'none'", "DENY")
        assert framers(signed_in.get(filled(page, world))) == expected, page


@pytest.mark.parametrize(
    ("origins", "sign_in"), [([], "optional"), ([SCHOOL], "required")]
)
def test_no_snippet_is_offered_where_it_would_fail(
    settings, signed_in, origins, sign_in
):
    settings.EMBED_ORIGINS, settings.SIGN_IN = origins, sign_in
    page = BeautifulSoup(signed_in.get("/sort/").text, "html.parser")
    assert page.find(id="link")
    assert not page.find(id="embed")
