"""Idempotency-Key: a repeated request gets the first answer, and acts once."""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.crypto import salted_hmac
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.players.models import Player
from cardsite.players.retries import claim_key

Handler = Callable[..., Response]


def once(handler: Handler, player: Player, key: str) -> Handler:
    def handle(request: Request, **arguments: Any) -> Response:
        with claim_key(player, key, _fingerprint(request)) as record:
            if record.status:
                return _replay(record.status, record.body)
            response = handler(request, **arguments)
            record.status = response.status_code
            record.body = JSONRenderer().render(response.data).decode()
            return response

    return handle


def _replay(status: int, body: str) -> Response:
    data = json.loads(body) if body else None
    return Response(data, status, headers={"Idempotent-Replayed": "true"})


def _fingerprint(request: Request) -> str:
    """Of the parsed body, since a multipart boundary differs on each try."""
    data = request.data
    fields = dict(data.lists()) if isinstance(data, QueryDict) else data
    summary = [request.method, request.path_info, fields]
    text = json.dumps(summary, sort_keys=True, default=_file_hash)
    return salted_hmac("retry", text, algorithm="sha256").hexdigest()


def _file_hash(upload: UploadedFile) -> str:
    digest = sha256(upload.read())
    upload.seek(0)
    return digest.hexdigest()
