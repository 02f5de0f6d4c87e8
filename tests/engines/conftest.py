"""Firefox and WebKit against a live server. A script error fails the test."""

import os
from pathlib import Path

import pytest
from django.test import modify_settings
from pytest_django.live_server_helper import LiveServer

from tests.engines import launch, line
from tests.engines.phone import Phone

PICTURES = Path("test-results")


@pytest.fixture(scope="module", params=[launch.firefox, launch.webkit])
def driver(request, tmp_path_factory):
    home = {"HOME": str(tmp_path_factory.mktemp("home"))}
    with request.param(os.environ | home) as driver:
        yield driver


@pytest.fixture
def phone(driver, watched_server, transactional_db, settings, request):
    settings.ALLOWED_HOSTS = ["127.0.0.1"]
    phone = Phone(driver, watched_server.url)
    yield phone
    line.refusing_posts.clear()
    PICTURES.mkdir(exist_ok=True)
    driver.save_screenshot(PICTURES / f"{request.node.name}.png")
    try:
        assert phone.faults() == []
        phone.assert_fits()
    finally:
        driver.delete_all_cookies()
        driver.get("about:blank")


@pytest.fixture(scope="module")
def watched_server(django_db_setup):
    """A live server of its own, since one reads MIDDLEWARE as it starts."""
    watching = {"append": "tests.engines.line.middleware"}
    with modify_settings(MIDDLEWARE=watching):
        server = LiveServer("127.0.0.1")
    yield server
    server.stop()
