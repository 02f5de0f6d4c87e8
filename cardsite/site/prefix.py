"""Keeps the site under CARDSITE_URL_PREFIX, on a host that it shares."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpResponse


def mounted(site: WSGIApplication, prefix: str) -> WSGIApplication:
    """The site, answering only under `prefix`, which its routes never see."""

    def application(
        environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes]:
        path = environ.get("SCRIPT_NAME", "") + environ["PATH_INFO"]
        if not path.startswith(f"{prefix}/"):
            return _point_to(prefix, path, start_response)
        environ["SCRIPT_NAME"] = prefix
        environ["PATH_INFO"] = path.removeprefix(prefix)
        _prefer_own_cookies(environ)
        return site(environ, start_response)

    return application if prefix else site


def _point_to(
    prefix: str, path: str, start_response: StartResponse
) -> list[bytes]:
    headers = [("Content-Type", "text/plain")]
    if path == prefix:
        start_response("302 Found", [*headers, ("Location", f"{prefix}/")])
    else:
        start_response("404 Not Found", headers)
    return [f"This site is at {prefix}/\n".encode()]


def _prefer_own_cookies(environ: WSGIEnvironment) -> None:
    """Let our `sessionid` win over that of a site at the host's root.

    Browsers send the longest path's cookie first, and Django keeps the last.
    """
    if cookies := environ.get("HTTP_COOKIE"):
        environ["HTTP_COOKIE"] = ";".join(reversed(cookies.split(";")))


class MessageStorage(CookieStorage):
    """Django's cookie of messages, which has no setting for its path."""

    def _update_cookie(self, data: Any, response: HttpResponse) -> None:
        super()._update_cookie(data, response)  # type: ignore[misc]
        cookie = response.cookies[self.cookie_name]
        cookie["path"] = settings.SESSION_COOKIE_PATH
