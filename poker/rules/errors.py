"""How the poker rules say no, and which input they blame."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardsite.refusals import Refusal


class HandError(Refusal):
    """The wrong number of cards or players."""

    code = "invalid_hand"


class TooFewCards(HandError):
    """What a hand or a board looks like while it is being entered."""


def wrong_count(message: str, count: int, fewest: int) -> HandError:
    return (TooFewCards if count < fewest else HandError)(message)


class RangeError(Refusal):
    code = "invalid_range"


class HalfAHand(RangeError, TooFewCards):
    """One card, where a range needs two."""


class ImpossibleDeal(Refusal):
    """Sound hands and ranges that one deck cannot deal together."""

    code = "impossible_deal"


class RareDeal(Refusal):
    """Ranges for which a deal was neither found nor shown impossible."""

    code = "rare_deal"

    def __init__(self) -> None:
        super().__init__(
            "These ranges fit together too seldom to be dealt at random, if "
            "they fit at all. Make them overlap less.",
            "players",
        )


class SeatRefusal(Refusal):
    """A refusal of one player's cards. Seats count from 0."""

    def __init__(self, cause: Refusal, field: str, seat: int) -> None:
        super().__init__(f"Player {seat + 1}: {cause}", field)
        self.code = cause.code
        self.seat = seat


@contextmanager
def blaming(field: str, seat: int | None = None) -> Iterator[None]:
    """Name the input at fault in any refusal raised inside."""
    try:
        yield
    except Refusal as refusal:
        if seat is not None:
            raise SeatRefusal(refusal, field, seat) from refusal
        refusal.field = field
        raise
