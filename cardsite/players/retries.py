"""Keeps an Idempotency-Key in the same transaction as its change."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cardsite.players.models import Player, RetryKey
from cardsite.refusals import NotNow, Refusal

KEY = re.compile(r"[ -~]{1,255}")


class InvalidKey(Refusal):
    code = "invalid_key"


class KeyReused(NotNow):
    code = "key_reused"


@contextmanager
def claim_key(
    player: Player, key: str, fingerprint: str
) -> Iterator[RetryKey]:
    """The key's record: with the first answer, or new for the caller to fill.

    A twin that arrives meanwhile waits at the unique index for this commit.
    """
    if not KEY.fullmatch(key):
        raise InvalidKey("An Idempotency-Key is 1 to 255 ASCII characters.")
    with transaction.atomic():
        record = _record(player, key, fingerprint)
        is_new = not record.status
        yield record
        if is_new:
            record.save(update_fields=["status", "body"])


def expired_keys() -> QuerySet[RetryKey]:
    cutoff = timezone.now() - settings.RETRY_WINDOW
    return RetryKey.objects.filter(created__lt=cutoff)


def _record(player: Player, key: str, fingerprint: str) -> RetryKey:
    expired_keys().filter(player=player, key=key).delete()
    record, _ = RetryKey.objects.get_or_create(
        player=player, key=key, defaults={"fingerprint": fingerprint}
    )
    if record.fingerprint != fingerprint:
        raise KeyReused(
            "That Idempotency-Key was used for another request. "
            "Make a new key for each change."
        )
    return record
