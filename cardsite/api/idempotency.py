"""Idempotency-Key: a retried request acts once, and its answer is replayed."""

import json
import re
from collections.abc import Callable
from functools import partial, wraps
from hashlib import sha256
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.http import HttpRequest, QueryDict
from django.utils.crypto import salted_hmac
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.views import Handler
from cardsite.players.models import IdempotencyKey
from cardsite.refusals import Conflict, Refusal

KEY_FORMAT = re.compile(r"[ -~]{1,255}")


class InvalidKey(Refusal):
    code = "invalid_key"


class KeyReused(Conflict):
    code = "key_reused"


def idempotent(handler: Handler) -> Handler:
    """Make a player's handler honour the Idempotency-Key header.

    The key is stored in the transaction of the change, so a refusal forgets
    it. Other writers wait for that transaction: do slow reading above it.
    """

    @wraps(handler)
    def handle(view: Any, request: Request, *args: Any, **kwargs: Any) -> Any:
        run = partial(handler, view, request, *args, **kwargs)
        has_key = "HTTP_IDEMPOTENCY_KEY" in request.META
        return _run_or_replay(request, run) if has_key else run()

    vars(handle)["is_idempotent"] = True  # For the OpenAPI document.
    return handle


def _run_or_replay(request: Request, run: Callable[[], Response]) -> Response:
    fingerprint = request_fingerprint(request, request.data)
    with transaction.atomic():
        record = claim_key(request, fingerprint)
        if record.status:
            return _replay(record)
        response = run()
        _store(record, response)
        return response


def _store(record: IdempotencyKey, response: Response) -> None:
    record.status = response.status_code
    # Content-Type is only a placeholder until the answer is rendered.
    record.headers = {k: v for k, v in response.items() if k != "Content-Type"}
    record.body = JSONRenderer().render(response.data).decode()
    record.save(update_fields=["status", "headers", "body"])


def claim_key(request: HttpRequest, fingerprint: str) -> IdempotencyKey:
    """The key's record, which is new unless it holds an answer.

    A twin that arrives meanwhile waits at the unique index for this commit.
    """
    key = request.META["HTTP_IDEMPOTENCY_KEY"]
    if not KEY_FORMAT.fullmatch(key):
        raise InvalidKey("An Idempotency-Key is 1 to 255 ASCII characters.")
    identity: dict[str, Any] = {"player": request.user, "key": key}
    IdempotencyKey.expired().filter(**identity).delete()
    record, _ = IdempotencyKey.objects.get_or_create(
        **identity, defaults={"fingerprint": fingerprint}
    )
    if record.fingerprint != fingerprint:
        raise KeyReused(
            "That Idempotency-Key was used for another request. "
            "Make a new key for each change."
        )
    return record


def _replay(record: IdempotencyKey) -> Response:
    data = json.loads(record.body) if record.body else None
    headers = (record.headers or {}) | {"Idempotent-Replayed": "true"}
    return Response(data, record.status, headers=headers)


def request_fingerprint(request: HttpRequest, data: Any) -> str:
    """A hash of the parsed request, since multipart boundaries vary."""
    fields = dict(data.lists()) if isinstance(data, QueryDict) else data
    summary = [request.method, request.path_info, fields]
    text = json.dumps(summary, sort_keys=True, default=_file_hash)
    return salted_hmac("retry", text, algorithm="sha256").hexdigest()


def _file_hash(upload: UploadedFile) -> str:
    digest = sha256()
    for chunk in upload.chunks():  # From its start.
        digest.update(chunk)
    upload.seek(0)
    return digest.hexdigest()
