"""The route that hands a device all that it needs to train a stack."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.schema import documented
from cardsite.players.sessions import current_player
from game.api import examples
from game.api.drills.serializers import AnySerializer, QuestionSerializer
from game.api.drills.views import DrillView
from game.services.kits import kit_for
from game.services.stacks import find_stack


class KitCardSerializer(AnySerializer):
    position = serializers.IntegerField()
    card = serializers.CharField()
    card_peg = serializers.CharField(allow_blank=True)
    position_peg = serializers.CharField(allow_blank=True)


class KitQuestionSerializer(QuestionSerializer):
    answer = serializers.CharField()
    explanation = serializers.CharField()
    hint = serializers.CharField(allow_blank=True, help_text="After a miss.")
    card = serializers.CharField(help_text="The card that it is about.")
    first = serializers.IntegerField(help_text="It needs positions from here…")
    last = serializers.IntegerField(help_text="…to here.")
    terms = serializers.ListField(
        child=serializers.CharField(),
        help_text="It gives away any question that shares one of these.",
    )
    scheduled = serializers.BooleanField(help_text="If not, only practised.")


class QuestionStandingSerializer(AnySerializer):
    due_on = serializers.DateField()
    taught = serializers.BooleanField(help_text="If not, it awaits a lesson.")
    learned = serializers.BooleanField(
        help_text="If so, one answer that is right and not slow settles it."
    )
    streak_needed = serializers.IntegerField(
        help_text="Right answers in a row that settle it in any case."
    )
    wait = serializers.IntegerField(help_text="Its next index in `waits`.")


class TodaySerializer(AnySerializer):
    answers = serializers.IntegerField()
    accuracy = serializers.FloatField(allow_null=True)
    median_milliseconds = serializers.IntegerField(allow_null=True)


class KitSerializer(AnySerializer):
    id = serializers.CharField()
    name = serializers.CharField()
    made_at = serializers.DateTimeField(help_text="A batch's `as_of`.")
    utc_offset_minutes = serializers.IntegerField(help_text="Of your days.")
    today = TodaySerializer()
    cards = KitCardSerializer(many=True)
    questions = KitQuestionSerializer(many=True, help_text="In asking order.")
    schedule = serializers.DictField(
        child=QuestionStandingSerializer(), help_text="By a question's `id`."
    )
    new_standing = QuestionStandingSerializer(help_text="After a lesson.")
    waits = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="Days until a question is due, each time it is settled.",
    )
    lesson_size = serializers.IntegerField()
    quarters = serializers.ListField(
        child=serializers.ListField(child=serializers.IntegerField()),
        help_text="The first and last positions of each thirteen.",
    )
    exercise_kinds = serializers.ListField(
        child=serializers.CharField(),
        help_text="A drill that names any of these is practice.",
    )
    slow_milliseconds = serializers.IntegerField()
    longest_milliseconds = serializers.IntegerField(
        help_text="The most that an answer may be said to have taken."
    )
    feedback = serializers.DictField(
        child=serializers.CharField(), help_text="For `right` and `wrong`."
    )


class KitView(DrillView):
    serializer_class = KitSerializer
    permission_classes = ()  # A visitor may take a published stack along.

    @documented("Get a stack's kit", answer=examples.KIT)
    def get(self, request: Request, key: str) -> Response:
        """Its questions with their answers, its pegs and your schedule: all
        that is needed to drill and recite it with no network."""
        player = current_player(request)
        return Response(kit_for(player, find_stack(player, key)))
