"""Questions about the pegs themselves.

Each is answered with a card or a position, and never with a peg's text. So
an answer given on a train is still marked rightly once the pegs are edited.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from cardsite.cards import Card
from game.rules.drills.exercises import (
    Choice,
    Exercise,
    ExerciseKind,
    Maker,
    owner_in_words,
)
from game.rules.stacks.pegs import PARTS, Peg, Pegs

MOST_CHOICES = 4

Codes = Sequence[str]


def peg_meaning(codes: Codes, terms: Codes, text: str = "") -> Exercise | None:
    """From one part of a peg to its card or its position."""
    subject, part = terms
    if part not in PARTS:
        return None
    wording = (
        "Which position has the {} “{}”?"
        if subject.isdigit()
        else "Which card has the {} “{}”?"
    )
    kind = ExerciseKind.PEG_MEANING
    return _about(codes, kind, terms, wording.format(part, text))


def peg_recall(codes: Codes, terms: Codes) -> Exercise:
    """From a card or a position to its peg, among a few."""
    [subject] = terms
    text = f"Which is the peg for {owner_in_words(subject)}?"
    exercise = _about(codes, ExerciseKind.PEG_RECALL, terms, text)
    return replace(exercise, shown=(subject,))


MAKERS: dict[str, Maker] = {
    ExerciseKind.PEG_MEANING: peg_meaning,
    ExerciseKind.PEG_RECALL: peg_recall,
}


def deal_pegs(
    cards: Sequence[Card], pegs: Pegs, rng: Random
) -> Iterator[Exercise]:
    codes = [card.code for card in cards]
    of_cards = {card.code: pegs.of(card) for card in cards}
    of_positions = {str(at): pegs.of(at) for at in range(1, len(cards) + 1)}
    for by_subject in (of_cards, of_positions):
        filled = {subject: peg for subject, peg in by_subject.items() if peg}
        yield from filter(None, _meanings(codes, filled))
        yield from _recalls(codes, filled, rng)


def _about(
    codes: Codes, kind: ExerciseKind, terms: Codes, text: str
) -> Exercise:
    subject = terms[0]
    positions = [str(at) for at in range(1, len(codes) + 1)]
    at = (positions if subject.isdigit() else codes).index(subject) + 1
    return Exercise(
        kind=kind,
        prompt="-".join(terms),
        answer=subject,
        text=text,
        card=codes[at - 1],
        first=at,
        last=at,
    )


def _meanings(
    codes: Codes, pegs: Mapping[str, Peg]
) -> Iterator[Exercise | None]:
    """A part that two pegs share has no one answer, so it is not asked."""
    parts = [
        (s, *part) for s, peg in pegs.items() for part in peg.parts.items()
    ]
    uses = Counter((part, text.casefold()) for _, part, text in parts)
    for subject, part, text in parts:
        if uses[part, text.casefold()] == 1:
            yield peg_meaning(codes, [subject, part], text)


def _recalls(
    codes: Codes, pegs: Mapping[str, Peg], rng: Random
) -> Iterator[Exercise]:
    every = [Choice(subject, str(peg)) for subject, peg in pegs.items()]
    distinct = {choice.label.casefold(): choice for choice in every}
    for right in every if len(distinct) > 1 else ():
        own = right.label.casefold()
        wrong = [choice for label, choice in distinct.items() if label != own]
        choices = [
            right,
            *rng.sample(wrong, min(len(wrong), MOST_CHOICES - 1)),
        ]
        rng.shuffle(choices)
        exercise = peg_recall(codes, [right.response])
        yield replace(exercise, choices=tuple(choices))
