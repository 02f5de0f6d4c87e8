"""Cards as they lie on the felt."""

from collections.abc import Sequence
from typing import Any

from cardsite.cards import Card
from poker.rules import PokerHand, Showdown
from poker.rules.low import Low
from poker.rules.ranges.reader import legible_cards

Laid = list[tuple[Card | None, str]]


def lay_out(
    cards: Sequence[Card],
    best: PokerHand | None,
    at_least: int = 0,
    low: Low | None = None,
) -> Laid:
    """Each card with its look, then a back for each one still missing."""
    playing = (best.cards if best else ()) + (low.cards if low else ())
    shown = [
        (card, "dimmed" if best and card not in playing else "")
        for card in cards
    ]
    return [*shown, *[(None, "")] * (at_least - len(cards))]


def cards_so_far(text: str | None, at_least: int) -> Laid:
    """What can be drawn of a box that is still being filled."""
    return lay_out(legible_cards(text or ""), None, at_least)


def showdown_table(showdown: Showdown) -> dict[str, Any]:
    """A settled showdown, as poker/table.html draws it."""
    seats = enumerate(showdown.reasons)
    return {
        "board": lay_out(showdown.board, None),
        "is_early": not showdown.is_over,
        "seats": [_seat(showdown, n) | {"reason": why} for n, why in seats],
    }


def _seat(showdown: Showdown, seat: int) -> dict[str, Any]:
    held, hand = showdown.held[seat], showdown.hands[seat]
    low, best = showdown.lows[seat], showdown.best
    # Where the number of hole cards is a rule, those that play are named.
    counted = held if len(showdown.game.hole_cards_played) == 1 else ()
    return {
        "cards": lay_out(held, hand, low=low),
        "hand": hand,
        "high_five": _five(hand.best_five if hand else (), counted),
        "low": low,
        "low_five": _five(low.cards if low else (), counted),
        "wins": best.seats == [seat],
        "splits": seat in best.seats and len(best.seats) > 1,
        "has_high": bool(best.low) and seat in best.high,
        "has_low": seat in best.low,
    }


def _five(five: Sequence[Card], held: Sequence[Card]) -> dict[str, Any]:
    return {
        "cards": [(card, "own" if card in held else "") for card in five],
        "own": [c.rank.code + c.suit.symbol for c in five if c in held],
    }
