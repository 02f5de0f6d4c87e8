"""An upload's hands, turned into rows and tallied as they go by."""

from collections.abc import Iterable, Iterator
from typing import Any

from cardsite.cards import format_cards
from cardsite.refusals import Refusal
from poker.models.reviews import Review, ReviewedHand
from poker.rules.history.errors import NoHands
from poker.rules.history.outcome import Outcome, review_hand
from poker.rules.history.splitting import HandText
from poker.rules.history.uploads import MOST_HANDS
from poker.rules.history.winnings import Result

MOST_BIG_BLINDS = 10**9  # Keeps `pot_order` within its column.


class RowMaker:
    """Makes one review's rows, and keeps the review's own counts."""

    def __init__(self, review: Review) -> None:
        self.review = review
        self.results: list[Result] = []
        self._seen: set[str] = set()

    def rows(self, hands: Iterable[HandText]) -> Iterator[ReviewedHand]:
        for file, line, text in hands:
            self.review.done += 1
            try:
                outcome = _read(text)
            except Refusal as refusal:
                place = {"file": file, "line": line}
                self.review.skipped.append(place | {"reason": str(refusal)})
            else:
                yield self._tallied(_row(outcome, text))

    def _tallied(self, row: ReviewedHand) -> ReviewedHand:
        self.review.hand_count += 1
        self.review.differences += not row.agrees
        row.review, row.number = self.review, self.review.hand_count
        row.pot_order = _pot_order(row)
        row.is_repeat = row.text in self._seen
        self._seen.add(row.text)
        if row.winnings is not None and not row.is_repeat:
            won = row.winnings, row.adjusted_winnings or 0
            self.results.append(Result(row.played, row.number, row.unit, *won))
        return row


def _read(text: str) -> Outcome:
    if not text:
        raise NoHands("No PokerStars or GGPoker hand was found in this file.")
    return review_hand(text)


def _row(outcome: Outcome, text: str) -> ReviewedHand:
    hand, header = outcome.hand, outcome.hand.header
    return ReviewedHand(
        site=header.site,
        site_id=header.site_id,
        game=outcome.game.code,
        played=header.played,
        stakes=header.stakes,
        currency=header.unit.currency,
        tournament=header.unit.tournament,
        pot=outcome.pot,
        big_blind=hand.big_blind,
        winners=outcome.winners,
        site_pot=hand.total or 0,
        site_winners=outcome.site_winners,
        agrees=outcome.agrees,
        is_all_in=outcome.is_all_in,
        is_showdown=outcome.is_showdown,
        board=format_cards(hand.boards[0]),
        text=text,
        **_heros_part(outcome),
    )


def _heros_part(outcome: Outcome) -> dict[str, Any]:
    if not (hero := outcome.hand.hero):
        return {}
    return {
        "hero": hero.name,
        "cards": format_cards(hero.cards),
        "winnings": outcome.winnings(hero),
        "adjusted_winnings": outcome.adjusted_winnings(hero),
    }


def _pot_order(row: ReviewedHand) -> int:
    """A cursor cannot page through thousands of equal pots, so the hand's
    number breaks each tie."""
    big_blinds = min(row.pot_in_big_blinds or 0, MOST_BIG_BLINDS)
    return round(big_blinds * 1000) * MOST_HANDS - row.number
