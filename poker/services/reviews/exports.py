"""A review as files: its figures as rows, and its hands as they were sent."""

from collections.abc import Iterator
from decimal import Decimal
from pathlib import PurePosixPath

from poker.models.reviews import Review, ReviewedHand

PLAIN = [
    "number", "site", "site_id", "played", "game", "stakes", "currency",
    "tournament", "hero", "cards", "board", "is_all_in", "is_showdown",
    "is_repeat",
]  # fmt: skip
AMOUNTS = ["pot", "site_pot", "winnings", "adjusted_winnings"]
NAMES = ["winners", "site_winners"]


def file_name(review: Review) -> str:
    return f"{PurePosixPath(review.name).stem} (review)"


def figure_rows(review: Review) -> Iterator[list[object]]:
    yield [*PLAIN, *AMOUNTS, *NAMES]
    yield from map(_row, review.hands.order_by("number").iterator(500))


def _row(hand: ReviewedHand) -> list[object]:
    amounts = (getattr(hand, name) for name in AMOUNTS)
    return [
        *(getattr(hand, name) for name in PLAIN),
        *("" if each is None else Decimal(each) / 100 for each in amounts),
        *(", ".join(getattr(hand, name)) for name in NAMES),
    ]


def hand_texts(review: Review) -> Iterator[str]:
    texts = review.hands.order_by("number").values_list("text", flat=True)
    return (f"{text}\n\n\n" for text in texts.iterator(500))
