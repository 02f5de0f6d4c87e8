"""The refusals that the poker rules raise."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardsite.refusals import Refusal


class HandError(Refusal):
    """The wrong number of cards or players."""

    code = "invalid_hand"


class TooFewCards(HandError):
    """A hand or a board that is short, as it is while being entered."""


def wrong_count(message: str, count: int, fewest: int) -> HandError:
    return (TooFewCards if count < fewest else HandError)(message)


class NotInDeck(Refusal):
    """A card that the game is played without."""

    code = "invalid_card"


class RangeError(Refusal):
    """Text that is no hand or range."""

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

    def __init__(self, cause: Refusal, seat: int) -> None:
        super().__init__(f"Player {seat + 1}: {cause}")
        self.cause, self.code, self.seat = cause, cause.code, seat


@contextmanager
def at_seat(seat: int) -> Iterator[None]:
    """Turn any refusal raised inside into a `SeatRefusal`."""
    try:
        yield
    except Refusal as refusal:
        raise SeatRefusal(refusal, seat) from refusal
