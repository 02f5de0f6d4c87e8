"""A stack drill, as set work."""

from collections.abc import Iterator
from dataclasses import asdict
from random import Random
from typing import Any

from django import forms
from rest_framework import serializers

from cardsite.activities import Activity, Mark, Settings
from cardsite.cards import parse_cards
from cardsite.players.models import Player
from game.activities.stacks import StackChoiceForm, copy_of_stack
from game.api.stacks import serializers as stack_fields
from game.models.quizzes import SetDrill
from game.rules.drills import selection
from game.rules.drills.order import Scope
from game.rules.drills.questions import Question, QuestionKind
from game.views.rounds.forms import position_field

COUNTS: dict[str, Any] = {
    "min_value": 1,
    "max_value": selection.MOST_SET_QUESTIONS,
}


class DrillSettingsSerializer(serializers.Serializer[Any]):
    stack = serializers.CharField(max_length=40, default="mnemonica")
    kinds = serializers.ListField(
        child=serializers.ChoiceField(list(QuestionKind)),
        max_length=len(QuestionKind),
        default=list,
    )
    first = stack_fields.position_field("The first position to ask about.")
    last = stack_fields.position_field("The last position to ask about.")
    questions = serializers.IntegerField(
        default=selection.USUAL_QUESTIONS, **COUNTS
    )


class DrillForm(StackChoiceForm):
    first = position_field("From position")
    last = position_field("To position")
    kinds = forms.MultipleChoiceField(
        label="Kinds of question",
        choices=[(kind.value, kind.label) for kind in QuestionKind],
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="With none ticked, all four are asked.",
    )
    questions = forms.IntegerField(
        label="How many questions?",
        initial=selection.USUAL_QUESTIONS,
        **COUNTS,
    )


class Drill(Activity[SetDrill]):
    key = "drill"
    room = "guess"
    title = "Stack drill"
    summary = "Give the positions and neighbours in a memorised deck."
    emblem = ("KS", "5H", "8D", "2C")
    page = "guess:set_drill"
    serializer = DrillSettingsSerializer
    form = DrillForm

    def plan(
        self, teacher: Player, settings: Settings, earlier: Settings
    ) -> Settings:
        plan = settings | copy_of_stack(teacher, settings["stack"], earlier)
        return plan | {"questions": len(_questions(plan, Random()))}

    def describe(self, plan: Settings) -> str:
        last = plan.get("last", len(plan["stack_cards"].split()))
        return f"Drill {plan['stack_name']}, {plan.get('first', 1)} to {last}"

    def start(self, player: Player, plan: Settings, seed: str) -> SetDrill:
        questions = list(map(asdict, _questions(plan, Random(seed))))
        return SetDrill.objects.create(
            player=player, stack_name=plan["stack_name"], questions=questions
        )

    def size(self, work: SetDrill) -> int:
        return work.size

    def marks(self, work: SetDrill) -> Iterator[Mark]:
        for asked in work.answers:
            text, said = asked.question.text, asked.response_in_words
            solution = asked.solution_in_words
            yield Mark(text, solution, said, asked.correct, text, said)


def _questions(plan: Settings, rng: Random) -> list[Question]:
    cards, scope = parse_cards(plan["stack_cards"]), Scope.from_input(plan)
    return selection.choose_questions(cards, scope, plan["questions"], rng)
