"""Chooses the fixed questions of a drill that is set as work."""

from collections.abc import Sequence
from random import Random

from cardsite.cards import Card
from cardsite.refusals import Refusal
from game.rules.drills.order import Scope, shuffled
from game.rules.drills.questions import Question, questions_about

USUAL_QUESTIONS, MOST_SET_QUESTIONS = 10, 52


def choose_questions(
    stack: Sequence[Card], scope: Scope, count: int, rng: Random
) -> list[Question]:
    """Up to `count` questions, none of which is another one turned round.

    Each is marked before the next is asked. So those that share no card or
    position come first, and the others only make up the number.
    """
    apart, others = list[Question](), list[Question]()
    for question in _one_for_each_fact(stack, scope, rng):
        is_apart = all(question.terms.isdisjoint(one.terms) for one in apart)
        (apart if is_apart else others).append(question)
    return shuffled([*apart, *others][:count], rng)


def _one_for_each_fact(
    stack: Sequence[Card], scope: Scope, rng: Random
) -> list[Question]:
    scope.check_fits(len(stack))
    possible = list(filter(scope.covers, questions_about(stack)))
    if not possible:
        raise Refusal("Those positions have no such questions.", "kinds")
    drawn = shuffled(possible, rng)
    return list({frozenset({q.prompt, q.answer}): q for q in drawn}.values())
