"""The board breakdown, against the manual's definitions by brute force."""

from collections import Counter
from random import Random

import pytest

from cardsite.cards import FULL_DECK, Card, Rank, parse_cards
from cardsite.refusals import Refusal
from poker.rules import Category, PokerHand, break_down, read_range
from poker.rules.ranges import Range
from poker.rules.ranges.lines import LINES
from poker.rules.ranges.starting_hands import HAND_OF, cards_of

BOARDS = [
    "Kh7h2d", "9h8h7h", "AsAd5c", "7c7d7h", "Ah2c3d", "QsJdTs2d", "9h8h7h6h",
    "KsKd7c7h", "5c5d5h5s", "8c7d6h5s", "KsKd7c3h2s", "9h8h7h6h5h",
    "QsQd7c7h3s", "AhKhQh2c2d", "Tc9d8h7s6c",
]  # fmt: skip
STRONG = [
    "straight_flush",
    "four_of_a_kind",
    "full_house",
    "flush",
    "straight",
]


def made_hand(hole, board):
    best = PokerHand.best_of([*hole, *board])
    if best.category in STRONG:
        return best.category.value
    five = Counter(card.rank.number for card in best.best_five)
    held = {card.rank.number for card in hole}
    own = [rank for rank in held if five[rank] > 1]
    if not own:
        return "ace_high" if 14 in held else "no_made_hand"
    if best.category is Category.THREE_OF_A_KIND:
        return "set" if len(held) == 1 else "trips"
    if len(own) == 2:
        return "two_pair"
    top, second, *_ = [*sorted({c.rank.number for c in board})[::-1], 0]
    if own[0] >= top:
        return "top_pair" if own[0] == top else "overpair"
    if own[0] >= second:
        return "middle_pair" if own[0] == second else "pocket_below_top"
    return "weak_pair"


def straight(cards):
    ranks = {card.rank.number for card in cards}
    ranks |= {1} if 14 in ranks else set()
    tops = (n for n in range(5, 15) if ranks >= {*range(n - 4, n + 1)})
    return max(tops, default=0)


def draws(hole, board, made):
    if len(board) == 5 or made in STRONG[:4]:
        return set()
    found, cards = set(), [*hole, *board]
    nexts = [[*board, Card(rank, "C")] for rank in Rank]
    outs = sum(straight([*hole, *b]) > straight(b) for b in nexts)
    if outs and made != "straight":
        found.add("gutshot" if outs == 1 else "open_ended")
    for suit in {card.suit for card in hole}:
        length = sum(card.suit is suit for card in cards)
        if length == 4:
            found |= {"combo_draw"} if found else set()
            found.add("flush_draw")
            left = (c for c in FULL_DECK if c.suit is suit and c not in board)
            found |= {"nut_flush_draw"} if max(left) in hole else set()
        if length == len(board) == 3:
            found.add("backdoor_flush_draw")
    is_over = min(hole).rank.number > max(board).rank.number
    if is_over and made in ("ace_high", "no_made_hand"):
        found.add("overcards")
    return found


@pytest.mark.parametrize("text", BOARDS)
def test_every_count_matches_brute_force(text):
    rng, board = Random(text), parse_cards(text)
    dead = rng.sample([card for card in FULL_DECK if card not in board], 2)
    hands = Range({combo: rng.randint(1, 8) / 8 for combo in HAND_OF})
    truth = dict.fromkeys(LINES, 0)
    for combo, weight in hands.weights.items():
        if not {*board, *dead} & {*(hole := cards_of(combo))}:
            made = made_hand(hole, board)
            for line in [made, *draws(hole, board, made)]:
                truth[line] += weight

    found = break_down(hands, board, dead)

    assert found.made | found.draws == truth
    assert found.combinations == sum(found.made.values())


def test_kept_lines_narrow_a_range_and_count_a_hand_once():
    found = break_down("77, AKs:0.5, QhJh, 65s", "Kh7h2d")

    assert found.narrowed(["top_pair", "flush_draw", "set"]) == read_range(
        "77, AKs:0.5, QhJh, 6h5h, !7h*, !Kh*"
    )


@pytest.mark.parametrize(
    ("job", "field"),
    [
        (("AK?", "Kh7h2d"), "range"),
        (("AK", ""), "board"),
        (("AK", "Kh7h"), "board"),
        (("AK", "Kh7h2d", "Kh"), "dead"),
    ],
)
def test_a_refusal_names_its_field(job, field):
    with pytest.raises(Refusal) as caught:
        break_down(*job)

    assert caught.value.field == field
