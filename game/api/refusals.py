from collections.abc import Iterator
from contextlib import contextmanager

from cardsite.refusals import Refusal


@contextmanager
def blamed_on(field: str) -> Iterator[None]:
    """List bad input under `field`, unless the refusal names another."""
    try:
        yield
    except Refusal as refusal:
        if refusal.status == Refusal.status:
            refusal.field = refusal.field or field
        raise
