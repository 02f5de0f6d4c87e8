"""What the match routes take and answer."""

from typing import Any

from rest_framework import serializers
from rest_framework.reverse import reverse

from cardsite.players.details import NAME_LENGTH
from trumps.api.packs.serializers import (
    PackCardSerializer,
    PackStatSerializer,
    PackValueField,
    Serializer,
)
from trumps.models.matches import (
    DEFAULT_TURN_SECONDS,
    MAX_TURN_SECONDS,
    MatchStatus,
    SeatKind,
)
from trumps.rules import Outcome
from trumps.rules.bots import BOTS
from trumps.rules.fairness import Unrated
from trumps.rules.match import DEFAULT_ROUND_LIMIT, MAX_ROUND_LIMIT, MAX_SEATS
from trumps.services.matches.seat_views import SeatView, ShownCard


class BotField(serializers.ChoiceField):
    """A built-in bot's name."""

    def __init__(self, **options: Any) -> None:
        super().__init__(list(BOTS), **options)
        self.error_messages["invalid_choice"] = (
            f"The built-in bots are: {', '.join(BOTS)}."
        )


class NewMatchSerializer(Serializer):
    pack = serializers.UUIDField(help_text="A shipped, own or shared pack.")
    bots = serializers.ListField(
        child=BotField(),
        max_length=MAX_SEATS - 1,
        required=False,
        help_text="One seat each.",
    )
    open_seats = serializers.IntegerField(
        min_value=0,
        max_value=MAX_SEATS - 1,
        default=0,
        help_text="For people and programs, who join with the match's id.",
    )
    round_limit = serializers.IntegerField(
        min_value=1,
        max_value=MAX_ROUND_LIMIT,
        default=DEFAULT_ROUND_LIMIT,
        help_text="After this round the most cards win.",
    )
    turn_seconds = serializers.IntegerField(
        min_value=1,
        max_value=MAX_TURN_SECONDS,
        default=DEFAULT_TURN_SECONDS,
        help_text="After this long a bot picks for the person on turn.",
    )
    rated = serializers.BooleanField(
        default=False,
        help_text="Draw lots for the first pick, and count the result. "
        "Unfair terms get 400 `unratable`.",
    )
    listed = serializers.BooleanField(
        default=False,
        help_text="Show it among the open tables. It needs a shipped pack.",
    )
    challenge = serializers.CharField(
        required=False,
        max_length=NAME_LENGTH,
        help_text="Who to ask: an account, or someone that you have played.",
    )


class MoveSerializer(Serializer):
    stat = serializers.CharField(help_text="Its name, in any letter case.")
    round = serializers.IntegerField(
        help_text="The match's `round`, so that a repeat is not played twice."
    )


class EarlyStartSerializer(Serializer):
    bot = BotField(
        required=False,
        help_text="Takes each open seat. Without it they are removed.",
    )


class MatchPackSerializer(Serializer):
    name = serializers.CharField()
    stats = PackStatSerializer(many=True)
    cards = PackCardSerializer(many=True, help_text="In no order of play.")


class ShownCardSerializer(Serializer):
    seat = serializers.IntegerField(source="seat.number")
    card = PackCardSerializer()
    value = PackValueField(allow_null=True, help_text="On the stat picked.")

    def to_representation(self, shown: ShownCard) -> dict[str, Any]:
        """Written once for each answer, as many matches show one card."""
        written = self.context.setdefault("shown_cards", {})
        key = (shown.seat.number, shown.card, shown.value)
        if key not in written:
            written[key] = super().to_representation(shown)
        return dict(written[key])


class MatchRoundSerializer(Serializer):
    number = serializers.IntegerField()
    picker = serializers.IntegerField(
        source="picker.number", help_text="An index into `seats`."
    )
    stat = serializers.CharField(source="stat.name")
    cards = ShownCardSerializer(many=True)
    winner = serializers.IntegerField(
        source="winner.number", allow_null=True, help_text="Null on a tie."
    )
    pot = serializers.IntegerField(
        help_text="Cards won from the pot or, after a tie, waiting in it."
    )
    timed_out = serializers.BooleanField(
        help_text="A bot picked, because the picker's time ran out."
    )


class SeatSerializer(Serializer):
    name = serializers.CharField(source="seat.name")
    kind = serializers.ChoiceField(
        SeatKind.values,
        source="seat.kind",
        help_text="A bot plays on for a `departed` (deleted) player.",
    )
    cards = serializers.IntegerField(help_text="The size of its pile.")
    outcome = serializers.ChoiceField(
        list(Outcome), allow_null=True, help_text="Null while it is still in."
    )
    resigned = serializers.BooleanField(source="seat.resigned")


class ChallengeSerializer(Serializer):
    name = serializers.CharField(source="challenged.public_name")
    declined = serializers.BooleanField()


class PlaySerializer(Serializer):
    # What a match and a pass-and-play game both begin with.
    id = serializers.UUIDField(source="match.id")
    status = serializers.ChoiceField(MatchStatus.values, source="match.status")
    pack_name = serializers.CharField(source="match.pack_name")
    stats = PackStatSerializer(many=True, source="match.pack.stats")
    round = serializers.IntegerField(
        help_text="The one to play: 0 while waiting, the last once finished."
    )
    round_limit = serializers.IntegerField(source="match.round_limit")
    turn_seconds = serializers.IntegerField(source="match.turn_seconds")
    deadline = serializers.DateTimeField(
        source="match.deadline",
        allow_null=True,
        help_text="When a bot will pick for the picker, if a clock runs.",
    )
    picker = serializers.IntegerField(
        source="picker.number",
        allow_null=True,
        help_text="Whose turn it is, as an index into `seats`.",
    )


class MatchSerializer(PlaySerializer):
    your_seat = serializers.IntegerField(source="you.seat.number")
    your_turn = serializers.BooleanField(source="you.seat.has_turn")
    your_card = PackCardSerializer(
        allow_null=True, help_text="The top of your pile, while you are in."
    )
    outcome = serializers.ChoiceField(
        list(Outcome),
        source="you.outcome",
        allow_null=True,
        help_text="Yours.",
    )
    pot = serializers.IntegerField(help_text="Cards waiting after a tie.")
    seats = SeatSerializer(many=True)
    recent_rounds = MatchRoundSerializer(
        many=True, help_text="The last 30, oldest first."
    )
    rated = serializers.BooleanField(
        source="match.rated", help_text="It is decided at the deal."
    )
    why_unrated = serializers.ChoiceField(
        list(Unrated), allow_null=True, help_text="Null until the deal, too."
    )
    sealed = serializers.BooleanField(
        source="match.sealed",
        help_text="A tournament is playing its deal again, so only its last "
        "round is shown.",
    )
    rematch = serializers.UUIDField(
        allow_null=True, help_text="Its id, once somebody has asked for one."
    )
    invite_url = serializers.SerializerMethodField(
        help_text="The page where a friend takes an open seat."
    )
    join_code = serializers.CharField(
        source="invitation.code", allow_null=True, help_text="Until the deal."
    )
    challenge = ChallengeSerializer(allow_null=True)

    def get_invite_url(self, view: SeatView) -> str:
        request = self.context["request"]
        return reverse("matches:join", [view.match.pk], request=request)


class MatchSummarySerializer(Serializer):
    id = serializers.UUIDField(source="match.id")
    status = serializers.ChoiceField(MatchStatus.values, source="match.status")
    pack_name = serializers.CharField(source="match.pack_name")
    players = serializers.ListField(
        child=serializers.CharField(), source="match.seat_names"
    )
    your_turn = serializers.BooleanField(source="has_turn")
    outcome = serializers.ChoiceField(
        list(Outcome), source="result", allow_null=True, help_text="Yours."
    )
    created = serializers.DateTimeField(help_text="When you took your seat.")
