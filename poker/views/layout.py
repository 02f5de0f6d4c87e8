"""Cards as they lie on the felt."""

from collections.abc import Sequence
from typing import Any

from cardsite.cards import Card
from poker.rules import PokerHand, Showdown


def laid_out(
    cards: Sequence[Card], best: PokerHand | None, at_least: int = 0
) -> list[tuple[Card | None, str]]:
    """Each card with its look, then a back for each one still missing."""
    shown = [
        (card, "dimmed" if best and card not in best.cards else "")
        for card in cards
    ]
    return [*shown, *[(None, "")] * (at_least - len(cards))]


def showdown_table(showdown: Showdown) -> dict[str, Any]:
    """For poker/table.html."""
    winners = showdown.winners
    seats = zip(showdown.held, showdown.hands, strict=True)
    return {
        "board": laid_out(showdown.board, None),
        "seats": [
            {
                "cards": laid_out(held, hand),
                "hand": hand,
                "wins": winners == [seat],
                "splits": seat in winners and len(winners) > 1,
            }
            for seat, (held, hand) in enumerate(seats)
        ],
    }
