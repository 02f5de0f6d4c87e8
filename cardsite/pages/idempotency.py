"""Retry keys for the forms that a page's outbox sends."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from cardsite.api.idempotency import claim_key, request_fingerprint

View = Callable[..., HttpResponse]


def idempotent_form(view: View) -> View:
    """Make a form's view act once for each key, and repeat its redirect.

    A view that draws a page instead has refused, so its key is forgotten.
    """

    @wraps(view)
    def handle(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        has_key = "Idempotency-Key" in request.headers
        if not (has_key and request.user.is_authenticated):
            return view(request, **kwargs)
        return _run_or_replay(request, lambda: view(request, **kwargs))

    return handle


@transaction.atomic
def _run_or_replay(
    request: HttpRequest, run: Callable[[], HttpResponse]
) -> HttpResponse:
    record = claim_key(request, request_fingerprint(request, request.POST))
    if record.status:
        return HttpResponseRedirect(record.body)
    response = run()
    if isinstance(response, HttpResponseRedirect):
        record.status, record.body = response.status_code, response.url
        record.save(update_fields=["status", "body"])
    else:
        record.delete()
    return response
