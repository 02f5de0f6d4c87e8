"""A kit: all that a device needs to train one stack with no network.

It holds the rules' results and none of their working: each question with its
answer, their order, and how many days a right answer puts each one off.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import asdict
from random import Random
from typing import Any

from cardsite.cards import Card
from game.rules.drills import memory, order
from game.rules.drills.exercises import (
    AnyQuestion,
    Exercise,
    ExerciseKind,
    explain_any,
)
from game.rules.drills.memory import Memory
from game.rules.drills.plan import DrillPlanner
from game.rules.guess import feedback_for
from game.rules.stacks.passage import quarters
from game.rules.stacks.pegs import Pegs

Json = dict[str, Any]


def pack_kit(
    planner: DrillPlanner,
    exercises: Sequence[Exercise],
    pegs: Pegs,
    rng: Random,
) -> Json:
    due = planner.due_in_order(rng)
    every: list[AnyQuestion] = [*planner.questions, *exercises]
    rest = order.shuffled(every, rng)
    places = enumerate(planner.cards, start=1)
    return {
        "cards": [
            describe_place(position, card, pegs) for position, card in places
        ],
        "questions": [_question(one) for one in dict.fromkeys([*due, *rest])],
        "schedule": {q.id: _standing(m) for q, m in planner.known.items()},
        "new_standing": _standing(Memory(planner.now.date())),
        "waits": memory.usual_waits(),
        "lesson_size": order.LESSON_SIZE,
        "quarters": [[p.first, p.last] for p in quarters(len(planner.cards))],
        "exercise_kinds": list(ExerciseKind),
        "slow_milliseconds": memory.SLOW_MILLISECONDS,
        "longest_milliseconds": memory.LONGEST_MILLISECONDS,
        "feedback": {
            "right": feedback_for(correct=True),
            "wrong": feedback_for(correct=False),
        },
    }


def describe_place(position: int, card: Card, pegs: Pegs) -> Json:
    """A card in its position, with the pegs of both."""
    return {
        "position": position,
        "card": card.code,
        "card_peg": str(pegs.of(card)),
        "position_peg": str(pegs.of(position)),
    }


def _question(question: AnyQuestion) -> Json:
    return {
        "id": question.id,
        "kind": question.kind,
        "prompt": question.prompt,
        "text": question.text,
        "wants_position": question.wants_position,
        "shown": question.shown,
        "choices": list(map(asdict, question.choices)),
        "answer": question.answer,
        "explanation": explain_any(*question.fact),
        "hint": question.hint,
        "card": question.card,
        "first": question.first,
        "last": question.last,
        "terms": sorted(question.terms),
        "scheduled": not isinstance(question, Exercise),
    }


def _standing(known: Memory) -> Json:
    waited = known.due_on - (known.reviewed_on or known.due_on)
    return {
        "due_on": known.due_on.isoformat(),
        "taught": known.taught,
        "learned": known.is_learned,
        "streak_needed": known.streak_needed,
        "wait": bisect_right(memory.usual_waits(), waited.days),
    }
