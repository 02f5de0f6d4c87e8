"""The lines of a board breakdown, and which of them two hole cards are on.

docs/ranges.md defines each. Ranks count from 0, the two, and a set of ranks
is a bit mask.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from cardsite.cards import FULL_DECK, Card, Suit
from poker.rules.deal_sizes import BOARD_SIZE
from poker.rules.ranges.starting_hands import SUITS, Combo
from poker.rules.ranges.tokens import TOP_RANK

MADE = {
    "straight_flush": "Straight flush",
    "four_of_a_kind": "Four of a kind",
    "full_house": "Full house",
    "flush": "Flush",
    "straight": "Straight",
    "set": "Set",
    "trips": "Trips",
    "two_pair": "Two pair",
    "overpair": "Overpair",
    "top_pair": "Top pair",
    "pocket_below_top": "Pocket pair below top",
    "middle_pair": "Middle pair",
    "weak_pair": "Weak pair",
    "ace_high": "Ace high",
    "no_made_hand": "No made hand",
}
DRAWS = {
    "combo_draw": "Combo draw",
    "flush_draw": "Flush draw",
    "nut_flush_draw": "Nut flush draw",
    "open_ended": "Open-ended",
    "gutshot": "Gutshot",
    "overcards": "Two overcards",
    "backdoor_flush_draw": "Backdoor flush draw",
}
LINES = MADE | DRAWS
ABOVE_A_FLUSH = {"four_of_a_kind", "full_house"}
UNPAIRED = {"ace_high", "no_made_hand"}
STRAIGHT_DRAWS = {"open_ended", "gutshot"}

EVERY_RANK = (1 << TOP_RANK + 1) - 1
# [suit][card]: the card's rank as a mask, or 0 if it is of another suit.
IN_SUIT = [
    [(card.suit is suit) << card.index // SUITS for card in FULL_DECK]
    for suit in Suit
]

Lines = tuple[str, ...]  # The made hand, then any draws.


class Texture:
    """A flop, turn or river, which sorts hole cards into lines."""

    def __init__(self, board: Sequence[Card]) -> None:
        self.ranks = [card.index // SUITS for card in board]
        self.falling = sorted(set(self.ranks), reverse=True)
        self.mask = sum(1 << rank for rank in self.falling)
        # The cards of one suit that the rest of the board can make five.
        self.shortest_draw = len(board)
        suited = (sum(bits[c.index] for c in board) for bits in IN_SUIT)
        self.flushing = [
            (suit, shown)
            for suit, shown in enumerate(suited)
            if shown.bit_count() + 2 >= self.shortest_draw
        ]
        self._by_ranks = cache(self._lines_by_ranks)

    def lines_of(self, combo: Combo) -> Lines:
        plain = self._by_ranks(combo[0] // SUITS, combo[1] // SUITS)
        draws: Lines = ()
        for suit, shown in self.flushing:
            held = IN_SUIT[suit][combo[0]] | IN_SUIT[suit][combo[1]]
            length = (shown | held).bit_count()
            if length >= 5 and _best_straight(shown | held):
                return ("straight_flush",)
            if length >= 5:
                return plain if plain[0] in ABOVE_A_FLUSH else ("flush",)
            if held and length >= self.shortest_draw:
                draws = _flush_draws(shown, held, plain)
        return plain if plain[0] in ABOVE_A_FLUSH else plain + draws

    def _lines_by_ranks(self, high: int, low: int) -> Lines:
        """The lines that two hole cards would be on if suits did not exist."""
        counts = Counter([*self.ranks, high, low])
        most, next_most = sorted(counts.values(), reverse=True)[:2]
        if most == 4:
            return ("four_of_a_kind",)
        if most == 3 and next_most > 1:
            return ("full_house",)
        if _best_straight(self.mask | 1 << high | 1 << low):
            return ("straight",)
        made = self._below_a_straight(high, low, counts)
        return (made, *self._draws_by_ranks(high, low, made))

    def _below_a_straight(
        self, high: int, low: int, counts: Counter[int]
    ) -> str:
        if 3 in (counts[high], counts[low]):
            return "set" if high == low else "trips"
        pairs = sorted(rank for rank in counts if counts[rank] == 2)
        # Only the best two pairs play, and the board's own are everyone's.
        own = [rank for rank in pairs[-2:] if rank in (high, low)]
        if len(own) == 2:
            return "two_pair"
        if own:
            return self._one_pair(own[0])
        return "ace_high" if high == TOP_RANK else "no_made_hand"

    def _one_pair(self, rank: int) -> str:
        above = sum(each > rank for each in self.falling)
        on_board = {0: "top_pair", 1: "middle_pair"}
        in_pocket = {0: "overpair", 1: "pocket_below_top"}
        names = on_board if rank in self.falling else in_pocket
        return names.get(above, "weak_pair")

    def _draws_by_ranks(self, high: int, low: int, made: str) -> Iterator[str]:
        if len(self.ranks) == BOARD_SIZE:
            return
        held = 1 << high | 1 << low
        boards = (self.mask | 1 << rank for rank in range(TOP_RANK + 1))
        outs = sum(
            _best_straight(b | held) > _best_straight(b) for b in boards
        )
        if outs:
            yield "open_ended" if outs > 1 else "gutshot"
        if made in UNPAIRED and low > self.falling[0]:
            yield "overcards"


def _flush_draws(shown: int, held: int, plain: Lines) -> Lines:
    """The lines of three or four cards in one suit."""
    if (shown | held).bit_count() == 3:
        return ("backdoor_flush_draw",)
    is_nut = held.bit_length() == (EVERY_RANK ^ shown).bit_length()
    nut = ("nut_flush_draw",) if is_nut else ()
    combo = ("combo_draw",) if STRAIGHT_DRAWS.intersection(plain) else ()
    return ("flush_draw", *nut, *combo)


@cache  # There are 8,192 sets of ranks.
def _best_straight(ranks: int) -> int:
    """A number that rises with the best straight, or 0 for none."""
    run = ranks << 1 | ranks >> TOP_RANK  # The ace is also low.
    return (run & run >> 1 & run >> 2 & run >> 3 & run >> 4).bit_length()
