"""The hard cases of Omaha, Omaha hi-lo and short deck."""

from poker.rules import traps
from poker.rules.games import OMAHA, OMAHA_HILO, SHORT_DECK
from poker.rules.strength import Category
from poker.rules.trainer.case import Case
from poker.rules.trainer.patterns import Deal

ANY_OMAHA_DEAL = ("? ? ? ? | ? ? ? ? | ? ? ? ? ?",)


def _is_one_card_short(deal: Deal) -> bool:
    barred = deal.showdown.barred_hand(0)
    suit = traps.one_card_short(deal.hands[0], deal.board)
    on_board = sum(card.suit is suit for card in deal.board)
    return bool(on_board == 4 and barred and barred.category is Category.FLUSH)


def _flush_meets_full_house(deal: Deal) -> bool:
    first, second = deal.showdown.shown.values()
    return first.is_flush and second.is_full_house


OMAHA_CASES = (
    Case(
        "two_hole_cards",
        "Exactly two hole cards",
        "In Omaha a hand is two hole cards and three of the board, never "
        "more or fewer of either.",
        (
            "v ? ? ? | ? ? ? ? | w x y z ?",
            "?* ?* ?* ?* | ? ? ? ? | ?* ? ? ? ?",
            "p ? ? ? | r r ? ? | p p q q ?",
            "v w x ? | p p ? ? | y z ? ? ?",
        ),
        lambda deal: deal.showdown.barred_hand(0) is not None,
        OMAHA,
    ),
    Case(
        "omaha_four_flush",
        "Four to a flush on the board",
        "In Omaha one card of the suit makes no flush: it takes two.",
        ("A* ? ? ? | p p ? ? | ?* ?* ?* ?* ?",),
        _is_one_card_short,
        OMAHA,
    ),
    Case("omaha_ordinary", "An ordinary deal", "", ANY_OMAHA_DEAL, game=OMAHA),
)
HILO_CASES = (
    Case(
        "counterfeit_low",
        "A counterfeited low",
        "When the board pairs a card of the best low draw, another hand can "
        "make a better low.",
        ("A 2 h h | A 3 l h | 2 l l h h", "A 2 h h | 2 3 l h | A l l h h"),
        lambda deal: bool(
            deal.showdown.counterfeited_low(0) and deal.showdown.best.low
        ),
        OMAHA_HILO,
    ),
    Case(
        "quartered",
        "Being quartered",
        "A shared low with no part of the high wins only a quarter of the "
        "pot.",
        ("A 2 ? ? | A 2 h h | l l l h h",),
        lambda deal: (
            deal.showdown.best.low == [0, 1]
            and len(deal.showdown.best.high) == 1
        ),
        OMAHA_HILO,
    ),
    Case(
        "no_low",
        "No low",
        "A low needs three different ranks of eight or lower on the board. "
        "Without them, the high hand takes everything.",
        ("A 2 3 ? | ? ? h h | l l h h h", "A 2 3 ? | ? ? h h | 7 7 l h h"),
        game=OMAHA_HILO,
    ),
    Case(
        "hilo_ordinary",
        "An ordinary deal",
        "",
        ANY_OMAHA_DEAL,
        game=OMAHA_HILO,
    ),
)
SHORT_HAND_CASES = (
    Case(
        "short_straight",
        "Short deck’s low straight",
        "In short deck A-6-7-8-9 is a straight, and the lowest one.",
        ("A 9 | h h | 6 7 8 h ?", "A 6 | 10 6 | 7 8 9 ? ?"),
        lambda deal: (
            deal.showdown.shown[0].is_straight
            and traps.is_short_straight(deal.showdown.shown[0].strength)
        ),
        SHORT_DECK,
    ),
    Case(
        "short_ordinary",
        "An ordinary deal",
        "",
        ("? ? | ? ? | ? ? ? ? ?",),
        game=SHORT_DECK,
    ),
)
SHORT_ORDER = Case(
    "short_order",
    "Short deck’s order",
    "With nine cards to a suit a flush is rare, so it beats a full house.",
    ("s* t* | p q | p* q* r* q ?",),
    _flush_meets_full_house,
    SHORT_DECK,
)
