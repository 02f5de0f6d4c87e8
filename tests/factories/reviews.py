from uuid import uuid4

from poker.rules.history.example import EXAMPLE
from poker.services.reviews import imports


def review_of(player, text=None):
    """By default, of the example's three hands under new numbers."""
    text = text or EXAMPLE.replace("Hand #100", f"Hand #{uuid4().hex[:9]}")
    with imports.drafted(player, imports.read_upload([], text)) as draft:
        return imports.publish(draft)
