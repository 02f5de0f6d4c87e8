"""The sentences that tell a player what the checks found in a stack."""

from collections.abc import Iterator, Sequence

from cardsite.cards import Card
from game.rules.stacks.checks import (
    Backwards,
    Doubt,
    NearlyPublished,
    NearlyWhole,
    Repeat,
    doubts_about,
)
from game.rules.stacks.differences import Difference

MOST_NAMED = 8


def warnings_about(cards: Sequence[Card]) -> list[str]:
    return [" ".join(_sentences(doubt)) for doubt in doubts_about(cards)]


def describe_repeat(repeat: Repeat, missing: Sequence[Card]) -> str:
    return (
        f"The {_named(repeat.card)} is at both positions {repeat.first} and "
        f"{repeat.second}. {_describe_missing(missing)}"
    )


def _sentences(doubt: Doubt) -> Iterator[str]:
    match doubt:
        case NearlyPublished(name, cut_to, differences):
            yield (
                f"This is nearly {name} cut to the {cut_to}."
                if cut_to
                else f"This is nearly {name}."
            )
            yield "Published copies often have mistakes."
            yield from map(_describe_difference, differences)
        case Backwards(name):
            yield f"This is {name} backwards."
            yield "Position 1 is the top card of the face-down deck."
        case NearlyWhole(size, missing):
            yield f"This has {size} cards."
            yield _describe_missing(missing)


def _describe_difference(difference: Difference) -> str:
    position, code = difference.position, difference.expected.code
    if found := difference.replaced_by:
        return f"Position {position} is {found.code}, not {code}."
    if difference.moved_to:
        return f"{code} is at position {difference.moved_to}, not {position}."
    return f"{code} is missing from position {position}."


def _describe_missing(missing: Sequence[Card]) -> str:
    named = ", ".join(map(_named, missing[:MOST_NAMED]))
    if len(missing) > MOST_NAMED:
        return f"{len(missing)} cards are missing, among them these: {named}."
    if len(missing) > 1:
        return f"These cards are missing: {named}."
    return f"The {named} is missing." if missing else "No card is missing."


def _named(card: Card) -> str:
    return f"{card} ({card.code})"
