"""The kinds of deal that the trainer asks about."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from cardsite.refusals import Unavailable
from poker.rules.ruling import Decider
from poker.rules.strength import Category
from poker.rules.trainer.patterns import Deal, fill_pattern

Condition = Callable[[Deal], bool]
# The rarest pattern fits about one try in 50.
MOST_TRIES = 2_000


@dataclass(frozen=True)
class Case:
    """A kind of deal, with the patterns that give it and what it teaches."""

    code: str
    name: str
    lesson: str
    patterns: tuple[str, ...]
    fits: Condition = lambda deal: True  # Random cards can spoil a pattern.

    def deal(self, rng: Random) -> Deal:
        """A random deal of this kind, whose first hand shows the case."""
        pattern = rng.choice(self.patterns)
        for _ in range(MOST_TRIES):
            deal = fill_pattern(pattern, rng)
            if deal.is_legal and self.fits(deal):
                return deal
        raise Unavailable("No deal of this kind was found. Try again.")


def _first_has(*categories: Category) -> Condition:
    return lambda deal: deal.showdown.shown[0].category in categories


def _is_wheel(deal: Deal) -> bool:
    hand = deal.showdown.shown[0]
    return hand.is_straight and hand.highest_card.rank.number == 5


def _kicker_is_idle(deal: Deal) -> bool:
    return len(deal.showdown.winners) > 1 and not deal.showdown.board_plays


def _is_counterfeit(deal: Deal) -> bool:
    first, second = deal.showdown.shown.values()
    return first < second and first.is_two_pair and second.is_two_pair


def _is_drawing(deal: Deal) -> bool:
    return deal.showdown.shown[0].is_no_pair and deal.showdown.winners == [1]


HAND_CASES = (
    Case(
        "wheel",
        "The wheel",
        "A-2-3-4-5 is a straight, and the lowest one: its ace plays low.",
        (
            "A 2 | 6 2 | 3 4 5 ? ?",
            "A 4 | p p | 2 3 5 p ?",
            "3 5 | A ? | A 2 4 ? ?",
        ),
        _is_wheel,
    ),
    Case(
        "wrap",
        "Round the corner",
        "An ace is high or low, never both: Q-K-A-2-3 is no straight.",
        ("K 2 | p ? | Q A 3 p ?", "K 4 | A ? | A 2 3 ? ?"),
        _first_has(Category.NO_PAIR, Category.ONE_PAIR, Category.TWO_PAIR),
    ),
    Case(
        "three_pairs",
        "Three pairs",
        "Only the top two pairs count, with the best card left as kicker.",
        ("p p | ? ? | q q r r ?", "p q | p ? | p q r r ?"),
        _first_has(Category.TWO_PAIR),
    ),
    Case(
        "two_threes",
        "Two sets of three",
        "Two sets of three make a full house: the higher three, then the "
        "best pair that is left.",
        (
            "p p | q q | p r r r q",
            "p q | p r | p p q q r",
            "p q | r r | p p q q r",
        ),
        _first_has(Category.FULL_HOUSE),
    ),
    Case(
        "four_flush",
        "Four of a suit on the board",
        "One card of the suit makes a flush, and all five of its cards count.",
        ("?* ? | ?* ? | ?* ?* ?* ?* ?", "p p | ?* ? | p* ?* ?* ?* ?"),
    ),
    Case(
        "straight_and_flush",
        "A straight and a flush",
        "A straight flush needs the same five cards to be both.",
        ("v* ?* | y z | w* x* y z* ?", "v* w | ?* ? | x* y* z* ?* ?"),
        _first_has(Category.FLUSH),
    ),
    Case(
        "board_plays",
        "The board plays",
        "Nobody has to use a hole card, and a sixth card never counts.",
        (
            "p p | ? ? | v w x y z",
            "?* ? | A ? | ?* ?* ?* ?* ?*",
            "r r | s ? | p p p q q",
        ),
        lambda deal: deal.showdown.board_plays,
    ),
)
POT_CASES = (
    Case(
        "kicker_plays",
        "A kicker that plays",
        "A kicker counts when it is among the best five cards.",
        ("p ? | p ? | p ? ? ? ?", "? ? | ? ? | p p ? ? ?"),
        lambda deal: deal.showdown.ruling.decider is Decider.KICKER,
    ),
    Case(
        "kicker_idle",
        "A kicker that does not play",
        "A kicker outside the best five cards counts for nothing.",
        ("p q | p r | p ? ? ? ?", "p q | p r | s s t t ?"),
        _kicker_is_idle,
    ),
    Case(
        "counterfeit",
        "A counterfeited pair",
        "Two higher pairs on the board leave a pocket pair as a mere kicker.",
        ("d d | ? ? | a a b b e", "d e | d ? | d e b b ?"),
        _is_counterfeit,
    ),
)
EQUITY_CASES = (
    Case(
        "race",
        "A pair against overcards",
        "Before the flop, a pair against two higher cards is near even.",
        ("c c | a b |", "c c | a* b* |"),
    ),
    Case(
        "dominated",
        "A dominated hand",
        "With a card in common, the lower kicker usually has to pair.",
        ("a b | a c |", "a c | b* c* |"),
    ),
    Case(
        "overpair",
        "A pair against lower cards",
        "The higher pair wins about four times in five.",
        ("a a | b b |", "z z | v* w* |"),
    ),
    Case(
        "flush_draw",
        "A flush draw",
        "Count about 4% an out with two cards to come, and 2% with one.",
        ("?* ?* | p ? | p* ?* ?", "?* ?* | p p | p* ?* ? ?"),
        _is_drawing,
    ),
    Case(
        "straight_draw",
        "A straight draw",
        "An open-ended draw has eight outs and an inside draw four, the "
        "wheel included.",
        ("w x | p ? | y z p", "v w | p p | y z ?", "A 2 | p ? | 3 5 p"),
        _is_drawing,
    ),
    Case(
        "double_draw",
        "Both draws at once",
        "With two cards to come, a big draw can lead the best made hand.",
        ("w* x* | p ? | y* z* p", "w* x* | p p | y* z* p"),
        _is_drawing,
    ),
    Case(
        "counterfeit_risk",
        "A small pair on a paired board",
        "A second pair on the board can wipe out a small pocket pair.",
        ("e e | a d | b b c", "e e | a d | b b c ?"),
    ),
    Case(
        "likely_split",
        "A likely split",
        "Low kickers are often pushed out by the board, and the pot is split.",
        ("a d | a e | a b c", "a d | a e | a b b"),
    ),
)
ORDINARY = Case(
    "ordinary",
    "An ordinary deal",
    "",
    ("? ? | ? ? | ? ? ? ? ?", "? ? | ? ? | ? ? | ? ? ? ? ?"),
)
CASES = {
    case.code: case
    for case in (*HAND_CASES, *POT_CASES, *EQUITY_CASES, ORDINARY)
}
