"""Cards as they lie on the felt."""

from collections.abc import Sequence
from typing import Any

from cardsite.cards import Card
from poker.rules import PokerHand, Showdown
from poker.rules.low import Low


def lay_out(
    cards: Sequence[Card],
    best: PokerHand | None,
    at_least: int = 0,
    low: Low | None = None,
) -> list[tuple[Card | None, str]]:
    """Each card with its look, then a back for each one still missing."""
    playing = (best.cards if best else ()) + (low.cards if low else ())
    shown = [
        (card, "dimmed" if best and card not in playing else "")
        for card in cards
    ]
    return [*shown, *[(None, "")] * (at_least - len(cards))]


def showdown_table(showdown: Showdown) -> dict[str, Any]:
    """A settled showdown, as poker/table.html draws it."""
    winners = showdown.winners
    seats = zip(showdown.held, showdown.hands, showdown.reasons, strict=True)
    return {
        "board": lay_out(showdown.board, None),
        "is_early": not showdown.is_over,
        "seats": [
            {
                "cards": lay_out(held, hand, low=showdown.lows[seat]),
                "hand": hand,
                "low": showdown.lows[seat],
                "reason": reason,
                "wins": winners == [seat],
                "splits": seat in winners and len(winners) > 1,
            }
            for seat, (held, hand, reason) in enumerate(seats)
        ],
    }
