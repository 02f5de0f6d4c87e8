"""Predict as set work: a few of a sort's questions, and what each shows."""

from collections.abc import Iterator, Sequence
from random import Random

from cardsite.cards import format_cards
from game.rules.sorting.algorithms import find_algorithm
from game.rules.sorting.deals import Deal, deal_to_sort
from game.rules.sorting.quiz import Decision, QuizQuestion, decisions
from game.rules.sorting.run import Run, run_sort
from game.rules.sorting.steps import OPERATIONS, Action, Step

FEWEST_CARDS, USUAL_CARDS, MOST_CARDS = 4, 6, 13
USUAL_QUESTIONS, MOST_QUESTIONS = 5, 20  # For each algorithm.


class PredictQuestion(QuizQuestion):
    """A question that stands alone, as JSON holds it."""

    algorithm: str
    cards: str  # As they were dealt.
    actions: list[str]  # The kind of move that each option is.
    until: int  # How many steps have been shown once it is answered.
    reason: str


def predict_questions(
    algorithms: Sequence[str], size: int, questions: int, rng: Random
) -> list[PredictQuestion]:
    """Up to `questions` on each algorithm, which sorts a deal of its own."""
    runs = [_shuffled(name, size, rng) for name in algorithms]
    return [q for run in runs for q in _questions_on(run, questions, rng)]


def steps_shown(run: Run, count: int) -> list[Step]:
    """The first steps of a run. A comparison that ends them is told without
    its outcome, since that is what the next question may ask."""
    steps = run.steps[:count]
    if steps and steps[-1]["action"] is Action.COMPARE:
        steps[-1] = steps[-1] | {"text": "", "settled": []}
    return steps


def layout_after(run: Run, steps: Sequence[Step]) -> dict[str | None, str]:
    """Where the cards lie, in words: the row under None, then each pile."""
    places: dict[int, tuple[str | None, int]] = {
        card: (None, card) for card in range(len(run.start))
    }
    for move in (move for step in steps for move in step["moves"]):
        places[move["card"]] = move["pile"], move["place"]
    piles: dict[str | None, list[str]] = {None: ["a gap"] * len(places)}
    for card, (pile, place) in sorted(places.items(), key=lambda p: p[1][1]):
        if pile is None:
            piles[None][place] = str(run.start[card])
        else:
            piles.setdefault(pile, []).append(str(run.start[card]))
    return {pile: ", ".join(cards) for pile, cards in piles.items()}


def _shuffled(name: str, size: int, rng: Random) -> Run:
    algorithm = find_algorithm(name)
    cards = deal_to_sort(Deal.SHUFFLED, size, algorithm, rng)
    return run_sort(name, cards, steps=True)


def _questions_on(
    run: Run, count: int, rng: Random
) -> Iterator[PredictQuestion]:
    possible = decisions(run)
    chosen = rng.sample(possible, min(count, len(possible)))
    for decision in sorted(chosen, key=lambda each: each.after):
        until = _end_of_next_operation(run, decision.after)
        yield PredictQuestion(
            **decision.question(),
            actions=[option.action for option in decision.options],
            algorithm=run.algorithm.name,
            cards=format_cards(run.start),
            until=until,
            reason=_reason(run, decision, until),
        )


def _end_of_next_operation(run: Run, after: int) -> int:
    ahead = enumerate(run.steps[after:], start=after + 1)
    return next(end for end, step in ahead if step["action"] in OPERATIONS)


def _reason(run: Run, decision: Decision, until: int) -> str:
    """How the comparison came out, what led to the move, and the move."""
    after, shown = decision.after, steps_shown(run, until)
    compared = [s for s in shown[:after][-1:] if s["action"] is Action.COMPARE]
    lead_up = [s for s in shown[-2:-1] if s["action"] not in OPERATIONS]
    move = shown[-1]["text"] or f"{decision.answer}."
    return " ".join([*(step["text"] for step in compared + lead_up), move])
