"""What is wrong with a stack, and what only looks wrong."""

from collections.abc import Iterable, Iterator, Sequence

from cardsite.cards import FULL_DECK, Card, RepeatedCard
from cardsite.refusals import Refusal
from game.rules.stacks.differences import Difference, closest_match, replaced
from game.rules.stacks.published import PUBLISHED

FEW = 6
MOST_NAMED = 8

NEARLY = (
    "This is nearly {name}, and published copies often have mistakes. "
    "It differs here: {differences}."
)
NEARLY_CUT = (
    "This is nearly {name} cut to the {top}, and published copies often "
    "have mistakes. It differs here: {differences}."
)


class BadStack(Refusal):
    """Text or a file that does not give one clear order of cards."""

    code = "invalid_stack"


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
    notes = [*_near_published(cards), *_published_backwards(cards)]
    if 0 < len(FULL_DECK) - len(cards) <= FEW:
        notes.append(f"This has {len(cards)} cards. {_missing_from(cards)}")
    return notes


def _missing_from(cards: Iterable[Card]) -> str:
    missing = sorted(set(FULL_DECK) - set(cards))
    named = ", ".join(f"{c} ({c.code})" for c in missing[:MOST_NAMED])
    if len(missing) > MOST_NAMED:
        return f"Missing: {named} and {len(missing) - MOST_NAMED} more."
    return f"Missing: {named}." if missing else "No card is missing."


def _near_published(cards: Sequence[Card]) -> Iterator[str]:
    for stack in PUBLISHED.values():
        differences, is_cut = closest_match(cards, stack.cards)
        if 0 < len(differences) <= min(FEW, len(cards) // 4):
            yield (NEARLY_CUT if is_cut else NEARLY).format(
                name=stack.name,
                top=cards[0],
                differences="; ".join(map(_describe, differences)),
            )


def _published_backwards(cards: Sequence[Card]) -> list[str]:
    """Warns of a reversed stack, as when a deck is copied from its face."""
    return [
        f"This is {stack.name} backwards. Position 1 is the top card of the "
        "face-down deck."
        for stack in PUBLISHED.values()
        if len(cards) == len(stack.cards)
        and len(replaced(cards[::-1], stack.cards)) <= FEW
    ]


def _describe(difference: Difference) -> str:
    position, code = difference.position, difference.expected.code
    if found := difference.replaced_by:
        return f"position {position} is {found.code}, not {code}"
    if difference.moved_to:
        return f"{code} is at position {difference.moved_to}, not {position}"
    return f"{code} is missing from position {position}"
