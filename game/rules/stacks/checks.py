"""What is wrong with a stack, and what only looks wrong."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from cardsite.cards import FULL_DECK, Card, RepeatedCard
from game.rules.stacks.errors import BadStack
from game.rules.stacks.published import PUBLISHED

FEW = 6
MOST_NAMED = 8


def check_cards(cards: Sequence[Card]) -> None:
    if not cards:
        raise BadStack("There are no cards here. Write them like 4C 2H 7D.")
    first_at: dict[Card, int] = {}
    for position, card in enumerate(cards, start=1):
        if first_at.setdefault(card, position) != position:
            raise RepeatedCard(
                f"The {card} ({card.code}) is at both positions "
                f"{first_at[card]} and {position}. {_missing_from(cards)}"
            )


def warnings_about(cards: Sequence[Card]) -> list[str]:
    notes = _near_published(cards) + _published_backwards(cards)
    if 0 < len(FULL_DECK) - len(cards) <= FEW:
        notes.append(f"This has {len(cards)} cards. {_missing_from(cards)}")
    return notes


def _missing_from(cards: Iterable[Card]) -> str:
    missing = sorted(set(FULL_DECK) - set(cards))
    named = ", ".join(f"{c} ({c.code})" for c in missing[:MOST_NAMED])
    if len(missing) > MOST_NAMED:
        named += f" and {len(missing) - MOST_NAMED} more"
    return f"Missing: {named}." if missing else "No card is missing."


def _near_published(cards: Sequence[Card]) -> list[str]:
    allowed = min(FEW, len(cards) // 4)
    return [
        f"This is nearly {name}, and published copies often have mistakes. "
        f"It differs here: {'; '.join(differences)}."
        for stack in PUBLISHED.values()
        for name, differences in [_closest(cards, stack.name, stack.cards)]
        if 0 < len(differences) <= allowed
    ]


def _published_backwards(cards: Sequence[Card]) -> list[str]:
    """As it comes out when a deck is copied down from its face."""
    return [
        f"This is {stack.name} backwards. Position 1 is the top card of the "
        "face-down deck."
        for stack in PUBLISHED.values()
        if len(cards) == len(stack.cards)
        and len(_replaced(cards[::-1], stack.cards)) <= FEW
    ]


def _closest(
    cards: Sequence[Card], name: str, known: list[Card]
) -> tuple[str, list[str]]:
    """The shortest account of the differences, allowing for a cut."""
    cut = known.index(cards[0])
    orders = {name: known}
    orders[f"{name} cut to the {cards[0]}"] = known[cut:] + known[:cut]
    accounts = [
        (label, _differences(cards, order)) for label, order in orders.items()
    ]
    return min(accounts, key=lambda account: len(account[1]))


def _differences(cards: Sequence[Card], known: Sequence[Card]) -> list[str]:
    # Neighbours swapped are plainer as two positions than as one card moved.
    replaced, shifted = _replaced(cards, known), _shifted(cards, known)
    return replaced if len(replaced) <= 2 * len(shifted) else shifted


def _replaced(cards: Sequence[Card], known: Sequence[Card]) -> list[str]:
    pairs = enumerate(zip(cards, known, strict=False), start=1)
    return [
        f"position {position} is {card.code}, not {expected.code}"
        for position, (card, expected) in pairs
        if card != expected
    ]


def _shifted(cards: Sequence[Card], known: Sequence[Card]) -> list[str]:
    """One card moved or left out shifts many, yet is one difference."""
    blocks = SequenceMatcher(None, cards, known).get_matching_blocks()
    in_step = {c for _, at, size in blocks for c in known[at : at + size]}
    reach = max(at + size for _, at, size in blocks if size)
    return [
        _whereabouts(card, position, cards)
        for position, card in enumerate(known, start=1)
        if card not in in_step and (card in cards or position <= reach)
    ]


def _whereabouts(card: Card, expected: int, cards: Sequence[Card]) -> str:
    if card not in cards:
        return f"{card.code} is missing from position {expected}"
    found = cards.index(card) + 1
    return f"{card.code} is at position {found}, not {expected}"
