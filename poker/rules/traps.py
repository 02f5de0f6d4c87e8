"""The ways in which a player may misread their own hand, as facts."""

from collections import Counter
from functools import lru_cache
from itertools import combinations

from cardsite.cards import Card, Suit
from poker.rules.deal_sizes import Held
from poker.rules.hand import HAND_SIZE, PokerHand
from poker.rules.low import low_ranks
from poker.rules.strength import LOW_ACE, STANDARD, Ranking, Strength


def third_pair(hand: PokerHand, held: Held, board: Held) -> int | None:
    """The rank of a player's own pair, if two higher pairs push it out."""
    counts = Counter(card.rank.number for card in (*held, *board))
    own = {card.rank.number for card in held}
    lower = [n for n in own if counts[n] == 2 and n < hand.strength.ranks[1]]
    return max(lower) if lower and hand.is_two_pair else None


def barred_hand(
    hand: PokerHand, held: Held, board: Held, ranking: Ranking
) -> Strength | None:
    """A better kind of hand that they would have if any five cards played."""
    best = _best_of_any_five((*held, *board), ranking)
    return best if best.level > hand.strength.level else None


@lru_cache(maxsize=32)  # Each side pot's explanation asks again.
def _best_of_any_five(cards: tuple[Card, ...], ranking: Ranking) -> Strength:
    fives = combinations(cards, HAND_SIZE)
    return max(PokerHand(five, ranking).strength for five in fives)


def one_card_short(held: Held, board: Held) -> Suit | None:
    """The suit with four or more on the board and just one in the hand."""
    ((suit, count),) = Counter(card.suit for card in board).most_common(1)
    is_lone = [card.suit for card in held].count(suit) == 1
    return suit if count >= 4 and is_lone else None


def low_draw(held: Held) -> tuple[int, ...]:
    """The two lowest ranks of a hand, the higher first, if both are low."""
    ranks = low_ranks(card.rank.number for card in held)
    return ranks[-2:] if len(ranks) >= 2 else ()


def paired_low_rank(held: Held, board: Held) -> int | None:
    """A rank of a low draw that is also on a board that allows a low."""
    shown = low_ranks(card.rank.number for card in board)
    paired = [rank for rank in low_draw(held) if rank in shown]
    return paired[0] if paired and len(shown) >= 3 else None


def is_short_straight(strength: Strength) -> bool:
    """Whether an ace plays low in a straight that a full deck would bar."""
    *others, last = strength.ranks
    return last == LOW_ACE and tuple(others) != STANDARD.low_straight


def upsets_usual_order(best: Strength, other: Strength) -> bool:
    """Whether the better hand is of a kind that usually loses to the other."""
    return best.category.number < other.category.number
