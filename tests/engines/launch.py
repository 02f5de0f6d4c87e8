"""Starts the machine's own Firefox or WebKit, the size of a phone.

Each driver is given by its path, so Selenium Manager never runs.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

WIDTH, HEIGHT = 390, 720
# geckodriver turns off updates and telemetry. Without DNS, whatever is left
# can reach no host, and the site is opened by its number.
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"no {names[0]} on PATH")
    return path


@contextmanager
def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.preferences.update(QUIET_FIREFOX)
    # A window cannot be as narrow as a phone, but BiDi can make its page so.
    options.enable_bidi = True
    options.unhandled_prompt_behavior = "ignore"
    service = webdriver.FirefoxService(program("geckodriver"), env=environment)
    with webdriver.Firefox(options, service) as driver:
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle,
            viewport={"width": WIDTH, "height": HEIGHT},
        )
        yield driver


@contextmanager
def webkit(environment):
    path = program("WebKitWebDriver")
    with virtual_display() as display:
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(path, env=environment | screen)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            yield driver


@contextmanager
def virtual_display():
    """An X server, since WebKitGTK has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
