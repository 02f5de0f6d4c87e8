"""Working knowledge: cutting to a number, distances, and a run with a fault.

Each function takes a stack's codes and a prompt's terms. It gives None, or
raises ValueError, for terms that make no such question.
"""

from collections.abc import Iterator, Sequence
from random import Random

from game.rules.drills.exercises import Choice, Exercise, ExerciseKind, Maker
from game.rules.drills.questions import QuestionKind, explain, in_words
from game.rules.stacks.passage import QUARTER

RUN_LENGTH = 5

Codes = Sequence[str]


def any_card_any_number(codes: Codes, terms: Codes) -> Exercise | None:
    """Cutting `n` cards from top to bottom moves every card up by `n`."""
    card, number = terms
    at = codes.index(card) + 1
    if number == str(at) or number not in map(str, range(1, len(codes) + 1)):
        return None
    return Exercise(
        kind=ExerciseKind.ANY_CARD_ANY_NUMBER,
        prompt="-".join(terms),
        answer=str((at - int(number)) % len(codes)),
        text=f"How many do you cut from the top to put the {in_words(card)} "
        f"at {number}?",
        card=card,
        first=at,
        last=at,
        hint=_whereabouts(codes, card),
        shown=tuple(terms),
    )


def distance(codes: Codes, terms: Codes) -> Exercise | None:
    """The difference of two positions, so neighbours are one apart."""
    upper, lower = sorted(codes.index(card) + 1 for card in terms)
    if upper == lower:
        return None
    return Exercise(
        kind=ExerciseKind.DISTANCE,
        prompt="-".join(terms),
        answer=str(lower - upper),
        text="How many places apart are the {} and the {}?".format(
            *map(in_words, terms)
        ),
        card=codes[lower - 1],
        first=upper,
        last=lower,
        hint=" ".join(_whereabouts(codes, card) for card in terms),
        shown=tuple(terms),
    )


def swapped_card(codes: Codes, terms: Codes) -> Exercise | None:
    """A run in which one card has changed places with one from outside."""
    start, run = _run_from(codes, terms[0])
    pairs = zip(terms, run, strict=True)
    [(intruder, displaced)] = [pair for pair in pairs if pair[0] != pair[1]]
    if intruder in run or intruder not in codes:
        return None
    return Exercise(
        kind=ExerciseKind.SWAPPED_CARD,
        prompt="-".join(terms),
        answer=intruder,
        text="Which card was swapped into this run?",
        card=displaced,
        first=start,
        last=start + len(run) - 1,
        hint=f"The {in_words(displaced)} belongs there.",
        choices=tuple(map(Choice, terms)),
    )


def missing_card(codes: Codes, terms: Codes) -> Exercise | None:
    """A run that has closed up after one card was taken from inside it."""
    start, run = _run_from(codes, terms[0])
    [missing] = set(run[:-1]) - set(terms)
    if list(terms) != [card for card in run if card != missing]:
        return None
    return Exercise(
        kind=ExerciseKind.MISSING_CARD,
        prompt="-".join(terms),
        answer=missing,
        text="Which card is missing from this run?",
        card=missing,
        first=start,
        last=start + len(run) - 1,
        shown=tuple(terms),
    )


MAKERS: dict[str, Maker] = {
    ExerciseKind.ANY_CARD_ANY_NUMBER: any_card_any_number,
    ExerciseKind.DISTANCE: distance,
    ExerciseKind.SWAPPED_CARD: swapped_card,
    ExerciseKind.MISSING_CARD: missing_card,
}


def deal_working(codes: Codes, rng: Random) -> list[Exercise]:
    """A sample of each kind, from every part of the stack."""
    prompts = [*_about_pairs(codes, rng), *_about_runs(codes, rng)]
    made = (MAKERS[kind](codes, terms) for kind, terms in prompts)
    return list({one.id: one for one in made if one}.values())


def _whereabouts(codes: Codes, card: str) -> str:
    position = str(codes.index(card) + 1)
    return explain(QuestionKind.CARD_TO_POSITION, card, position)


def _run_from(codes: Codes, top: str) -> tuple[int, Codes]:
    """Where a whole run begins with this card, and its cards."""
    at = codes.index(top, 0, max(len(codes) - RUN_LENGTH + 1, 0))
    return at + 1, codes[at : at + RUN_LENGTH]


def _about_pairs(
    codes: Codes, rng: Random
) -> Iterator[tuple[ExerciseKind, Codes]]:
    """Two for each card. One keeps to its thirteen, for a learner's range."""
    for at, card in enumerate(codes):
        others = [other for other in range(len(codes)) if other != at]
        near = [other for other in others if other // QUARTER == at // QUARTER]
        for among in filter(None, [near, others]):
            number, partner = rng.choice(among) + 1, codes[rng.choice(among)]
            yield ExerciseKind.ANY_CARD_ANY_NUMBER, [card, str(number)]
            yield ExerciseKind.DISTANCE, [card, partner]


def _about_runs(
    codes: Codes, rng: Random
) -> Iterator[tuple[ExerciseKind, Codes]]:
    """A run's two ends stay true, so that it has only one reading."""
    for top in codes[: max(len(codes) - RUN_LENGTH + 1, 0)]:
        _, run = _run_from(codes, top)
        gone, swapped = rng.choices(run[1:-1], k=2)
        yield ExerciseKind.MISSING_CARD, [one for one in run if one != gone]
        if outside := [card for card in codes if card not in run]:
            intruder = rng.choice(outside)
            faulty = [intruder if one == swapped else one for one in run]
            yield ExerciseKind.SWAPPED_CARD, faulty
