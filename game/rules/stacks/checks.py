"""What is wrong with a stack, and what only looks wrong, as facts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardsite.cards import FULL_DECK, Card
from cardsite.refusals import Refusal
from game.rules.stacks.differences import Difference, closest_match, replaced
from game.rules.stacks.published import PUBLISHED

FEW = 6


class BadStack(Refusal):
    """Text or a file that does not give one clear order of cards."""

    code = "invalid_stack"


@dataclass(frozen=True)
class Repeat:
    """A card that lies at two positions."""

    card: Card
    first: int
    second: int


@dataclass(frozen=True)
class NearlyPublished:
    """A published stack but for a few cards, perhaps after a cut."""

    name: str
    cut_to: Card | None
    differences: list[Difference]


@dataclass(frozen=True)
class Backwards:
    """A published stack reversed, as when a deck is copied from its face."""

    name: str


@dataclass(frozen=True)
class NearlyWhole:
    """A deck that lacks only a few cards."""

    size: int
    missing: list[Card]


Doubt = NearlyPublished | Backwards | NearlyWhole


def first_repeat(cards: Sequence[Card]) -> Repeat | None:
    first_at: dict[Card, int] = {}
    for position, card in enumerate(cards, start=1):
        if first_at.setdefault(card, position) != position:
            return Repeat(card, first_at[card], position)
    return None


def missing_from(cards: Sequence[Card]) -> list[Card]:
    return sorted(set(FULL_DECK) - set(cards))


def doubts_about(cards: Sequence[Card]) -> Iterator[Doubt]:
    yield from _near_published(cards)
    yield from _published_backwards(cards)
    if 0 < len(missing := missing_from(cards)) <= FEW:
        yield NearlyWhole(len(cards), missing)


def _near_published(cards: Sequence[Card]) -> Iterator[NearlyPublished]:
    for stack in PUBLISHED.values():
        differences, is_cut = closest_match(cards, stack.cards)
        if 0 < len(differences) <= min(FEW, len(cards) // 4):
            cut_to = cards[0] if is_cut else None
            yield NearlyPublished(stack.name, cut_to, differences)


def _published_backwards(cards: Sequence[Card]) -> Iterator[Backwards]:
    for stack in PUBLISHED.values():
        is_whole = len(cards) == len(stack.cards)
        if is_whole and len(replaced(cards[::-1], stack.cards)) <= FEW:
            yield Backwards(stack.name)
