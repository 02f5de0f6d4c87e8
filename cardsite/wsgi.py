"""The WSGI entry: Django's, plus chunked bodies and one-piece answers."""

import os
from collections.abc import Iterable
from tempfile import SpooledTemporaryFile
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse

from cardsite.site.bodies import largest_body
from cardsite.site.prefix import mounted
from cardsite.site.serving.spool import PIECE

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
django_application = mounted(get_wsgi_application(), settings.URL_PREFIX)


def application(
    environ: WSGIEnvironment, start_response: StartResponse
) -> Iterable[bytes]:
    if "HTTP_TRANSFER_ENCODING" in environ:
        _measure_body(environ)
    _plain_content_type(environ)
    response = django_application(environ, start_response)
    if not isinstance(response, HttpResponse):
        return response
    response.close()
    return [response.content]  # A server sends a list in a single step.


def _plain_content_type(environ: WSGIEnvironment) -> None:
    """Drop encoded parameters: a bad one raises before Django answers."""
    if "*=" in (content_type := environ.get("CONTENT_TYPE", "")):
        environ["CONTENT_TYPE"] = content_type.partition(";")[0]


def _measure_body(environ: WSGIEnvironment) -> None:
    """Give a chunked body the CONTENT_LENGTH that Django reads by."""
    limit = largest_body(environ.get("CONTENT_TYPE", ""), environ["PATH_INFO"])
    body = SpooledTemporaryFile(PIECE)  # noqa: SIM115
    stream = environ["wsgi.input"]
    while body.tell() <= limit and (piece := stream.read(PIECE)):
        body.write(piece)
    environ["wsgi.input"], environ["CONTENT_LENGTH"] = body, str(body.tell())
    body.seek(0)
