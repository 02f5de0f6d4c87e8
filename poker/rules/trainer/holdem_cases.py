"""The hard cases of Hold'em."""

from collections import Counter

from poker.rules.equity import calculate_equity
from poker.rules.ruling import Decider
from poker.rules.strength import ACE, LOW_ACE, Category
from poker.rules.trainer.case import Case, Condition
from poker.rules.trainer.patterns import Deal
from poker.rules.traps import one_card_short

PAIRED = (Category.ONE_PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND)


def _first_has(*categories: Category) -> Condition:
    return lambda deal: deal.showdown.shown[0].category in categories


def _is_wheel(deal: Deal) -> bool:
    hand = deal.showdown.shown[0]
    return hand.is_straight and hand.highest_card.rank.number == 5


def _flushes_with_one_card(deal: Deal) -> bool:
    suit = one_card_short(deal.hands[0], deal.board)
    on_board = sum(card.suit is suit for card in deal.board)
    return on_board == 4 and deal.showdown.shown[0].is_flush


def _kicker_plays(deal: Deal) -> bool:
    ruling = deal.showdown.ruling
    is_flush = ruling.best.category is Category.FLUSH
    return ruling.decider is Decider.KICKER and not is_flush


def _kicker_is_idle(deal: Deal) -> bool:
    table = deal.showdown
    is_pairs = table.ruling.best.category in PAIRED
    return len(table.winners) > 1 and is_pairs and not table.board_plays


def _is_counterfeit(deal: Deal) -> bool:
    first, second = deal.showdown.shown.values()
    lost_pair = deal.showdown.counterfeited_rank(0)
    return first < second and second.is_two_pair and lost_pair is not None


def _has_clean_straight_draw(deal: Deal) -> bool:
    """Whether one or two ranks fill a straight, and all their cards live."""
    ranks = {card.rank.number for card in deal.hands[0] + deal.board}
    ranks |= {LOW_ACE} if ACE in ranks else set()
    gaps = [set(range(low, low + 5)) - ranks for low in range(LOW_ACE, 11)]
    fills = {
        ACE if gap == {LOW_ACE} else max(gap) for gap in gaps if len(gap) == 1
    }
    blocked = fills & {card.rank.number for card in deal.hands[1]}
    return len(fills) in (1, 2) and not blocked and _is_drawing(deal)


def _small_pair_is_at_risk(deal: Deal) -> bool:
    on_board = Counter(card.rank.number for card in deal.board)
    is_lowest = deal.hands[0][0].rank.number < min(on_board)
    has_one_pair = len(on_board) == len(deal.board) - 1
    return is_lowest and has_one_pair and deal.showdown.winners == [0]


def _is_often_split(deal: Deal) -> bool:
    result = calculate_equity(deal.hands, deal.board)
    return result.players[0].ties >= result.total / 3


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
        "An ace is high or low, never both: no straight runs through K-A-2.",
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
        ("?* ? | ?* ? | ?* ?* ?* ?* ?", "?* ? | p p | p* ?* ?* ?* ?"),
        _flushes_with_one_card,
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
        _kicker_plays,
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
        "When the board pairs and gives a player a third pair, their lowest "
        "pair no longer counts.",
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
        "With a rank in common, the hand whose other card is lower is well "
        "behind, and mostly needs to pair it.",
        ("a b | a c |", "a c | b* c* |"),
    ),
    Case(
        "overpair",
        "A pair against lower cards",
        "A pair wins about four times in five against a lower pair, or "
        "against two lower cards.",
        ("a a | b b |", "z z | v* w* |"),
    ),
    Case(
        "flush_draw",
        "A flush draw",
        "Count about 4% an out with two cards to come, and 2% with one, but "
        "less where the other hand can still fill up.",
        ("?* ?* | p ? | p* ?* ?", "?* ?* | p p | p* ?* ? ?"),
        _is_drawing,
    ),
    Case(
        "straight_draw",
        "A straight draw",
        "Each rank that fills a straight, the wheel included, is four cards: "
        "so a draw has four of them, or eight.",
        ("w x | p ? | y z p", "v w | p p | y z ?", "A 2 | p ? | 3 5 p"),
        _has_clean_straight_draw,
    ),
    Case(
        "double_draw",
        "Both draws at once",
        "A straight draw and a flush draw add up, but a card that fills both "
        "counts only once.",
        ("w* x* | p ? | y* z* p", "w* x* | p p | y* z* p"),
        _is_drawing,
    ),
    Case(
        "counterfeit_risk",
        "A small pair on a paired board",
        "A second pair on the board can wipe out a small pocket pair.",
        ("e e | a d | b b c", "e e | a d | b b c ?"),
        _small_pair_is_at_risk,
    ),
    Case(
        "likely_split",
        "A likely split",
        "Low kickers are often pushed out by the board, and the pot is split.",
        ("a d | a e | a b c", "a d | a e | a b b"),
        _is_often_split,
    ),
)
ORDINARY = Case(
    "ordinary",
    "An ordinary deal",
    "",
    ("? ? | ? ? | ? ? ? ? ?", "? ? | ? ? | ? ? | ? ? ? ? ?"),
)
