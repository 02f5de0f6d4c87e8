"""Drills, answers and progress, in and out."""

from typing import Any

from rest_framework import serializers

from cardsite.api.fields import CardField, CardsField
from game.api.stacks.serializers import position_field
from game.models.drills import DrillAnswer
from game.rules.drills.exercises import KINDS
from game.rules.drills.memory import LONGEST_MILLISECONDS
from game.rules.drills.order import LESSON_SIZE
from game.rules.drills.questions import MOST_QUESTIONS, QuestionKind

AnySerializer = serializers.Serializer[Any]


def question_id_field() -> serializers.CharField:
    return serializers.CharField(max_length=40, help_text="A question's `id`.")


def response_field() -> serializers.CharField:
    return serializers.CharField(
        max_length=60,
        allow_blank=True,
        help_text="A card or a number. Blank is “I don’t know”.",
    )


class RangeSerializer(AnySerializer):
    kinds = serializers.ListField(
        child=serializers.ChoiceField(list(QuestionKind)),
        max_length=len(QuestionKind),
        required=False,
        help_text="Kinds of question. The default is all four.",
    )
    first = position_field("Leave out positions before this one.")
    last = position_field("Leave out positions after this one.")


class ScopeSerializer(RangeSerializer):
    kinds = serializers.ListField(
        child=serializers.ChoiceField(list(KINDS.values())),
        max_length=len(KINDS),
        required=False,
        help_text="Kinds of question. The default is the first four. Any of "
        "the others makes the drill `practice`.",
    )
    cards = CardsField(limit=52, required=False, help_text="Only these cards.")
    practice = serializers.BooleanField(
        required=False, help_text="Ask at random, whether due or not."
    )


class LessonSerializer(RangeSerializer):
    count = serializers.IntegerField(
        min_value=1,
        max_value=52,
        default=LESSON_SIZE,
        help_text="How many new cards to schedule.",
    )


class ReplySerializer(ScopeSerializer):
    """The scope's fields choose the questions that come back."""

    question = question_id_field()
    response = response_field()
    milliseconds = serializers.IntegerField(
        min_value=0,
        max_value=LONGEST_MILLISECONDS,
        required=False,
        allow_null=True,
        help_text="How long the answer took.",
    )
    turn = serializers.IntegerField(
        min_value=0,
        max_value=2**31,
        required=False,
        help_text="The drill's `turn`, so that a repeat acts once.",
    )
    waiting = serializers.ListField(
        child=question_id_field(),
        max_length=MOST_QUESTIONS,
        required=False,
        help_text="Ids of questions that you will ask first, in order.",
    )


class QuestionChoiceSerializer(AnySerializer):
    response = serializers.CharField(help_text="What to send for it.")
    label = serializers.CharField(  # type: ignore[assignment]
        allow_blank=True, help_text="If blank, show the response's card."
    )


class QuestionSerializer(AnySerializer):
    id = serializers.CharField()
    kind = serializers.CharField()
    prompt = serializers.CharField(help_text="Its cards or numbers.")
    text = serializers.CharField()
    wants_position = serializers.BooleanField(help_text="If not, a card.")
    shown = serializers.ListField(
        child=serializers.CharField(), help_text="Cards and numbers to show."
    )
    choices = QuestionChoiceSerializer(many=True, help_text="If it has any.")


class NewCardSerializer(AnySerializer):
    position = serializers.IntegerField()
    card = CardField()


class DrillSerializer(AnySerializer):
    turn = serializers.IntegerField()
    due = serializers.IntegerField(help_text="Questions left for today.")
    answers_left = serializers.IntegerField(help_text="If all are right.")
    next_due_on = serializers.DateField(allow_null=True)
    questions = QuestionSerializer(many=True, help_text="The next few.")
    lesson = NewCardSerializer(many=True, help_text="The next cards to learn.")
    learned = serializers.IntegerField(help_text="Cards scheduled.")
    unlearned = serializers.IntegerField(help_text="Cards not yet scheduled.")


class DrillAnswerSerializer(serializers.ModelSerializer[DrillAnswer]):
    kind = serializers.CharField()
    correct = serializers.BooleanField()
    feedback = serializers.CharField()
    explanation = serializers.CharField()
    rating = serializers.CharField(help_text="`again`, `hard` or `good`.")

    class Meta:
        model = DrillAnswer
        fields = [
            "stack_name",
            "kind",
            "prompt",
            "answer",
            "response",
            "correct",
            "feedback",
            "explanation",
            "milliseconds",
            "rating",
            "practice",
            "day",
            "created",
        ]


class AnswerResultSerializer(AnySerializer):
    result = DrillAnswerSerializer()
    drill = DrillSerializer()


class StackFilterSerializer(AnySerializer):
    stack = serializers.CharField(
        max_length=40, required=False, help_text="Only this stack."
    )


class StackDueSerializer(AnySerializer):
    id = serializers.CharField(source="key")
    name = serializers.CharField()
    due = serializers.IntegerField()
    scheduled = serializers.IntegerField(help_text="Questions, due or not.")
    next_due_on = serializers.DateField()


class DueSerializer(AnySerializer):
    due = serializers.IntegerField(help_text="By the end of your own day.")
    stacks = StackDueSerializer(many=True)


class TallySerializer(AnySerializer):
    answers = serializers.IntegerField(source="tally.answers")
    accuracy = serializers.FloatField(
        source="tally.accuracy", allow_null=True, help_text="From 0 to 100."
    )
    median_milliseconds = serializers.IntegerField(
        source="tally.median_milliseconds",
        allow_null=True,
        help_text="Of the right answers.",
    )


class CardRecordSerializer(TallySerializer):
    position = serializers.IntegerField()
    card = CardField()


class DayRecordSerializer(TallySerializer):
    day = serializers.DateField()


class ConfusionSerializer(AnySerializer):
    card = serializers.CharField()
    mistaken_for = serializers.CharField()
    times = serializers.IntegerField()


class StackProgressSerializer(AnySerializer):
    cards = CardRecordSerializer(
        many=True, help_text="From each card's last 20 answers."
    )
    days = DayRecordSerializer(many=True, help_text="The last 30 drilled.")
    weakest = CardRecordSerializer(many=True)
    confusions = ConfusionSerializer(many=True)
