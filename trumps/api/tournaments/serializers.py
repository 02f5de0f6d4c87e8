"""What the tournament routes take and answer."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.reverse import reverse

from trumps.api.matches.serializers import (
    BotField,
    MatchRoundSerializer,
    SeatSerializer,
)
from trumps.api.packs.serializers import PackStatSerializer, Serializer
from trumps.models.matches import (
    DEFAULT_TURN_SECONDS,
    MAX_TURN_SECONDS,
    MatchStatus,
)
from trumps.models.tournaments import NAME_LENGTH, Tournament
from trumps.rules.match import DEFAULT_ROUND_LIMIT, MAX_ROUND_LIMIT
from trumps.rules.tournaments import plan
from trumps.rules.tournaments.plan import Format, ReturnGame
from trumps.rules.tournaments.standings import Result
from trumps.services.matches.watching import Replay
from trumps.services.tournaments.results import SHEETS
from trumps.services.tournaments.scoreboard import Scoreboard


class NewTournamentSerializer(Serializer):
    name = serializers.CharField(max_length=NAME_LENGTH)
    pack = serializers.UUIDField(help_text="A shipped, own or shared pack.")
    format = serializers.ChoiceField(list(Format), default=Format.SWISS)
    rounds = serializers.IntegerField(
        min_value=1,
        max_value=plan.MAX_SWISS_ROUNDS,
        allow_null=True,
        default=None,
        help_text="Of a Swiss. Without it, enough to leave one unbeaten.",
    )
    deals = serializers.IntegerField(
        min_value=1,
        max_value=plan.MAX_DEALS,
        default=1,
        help_text="For each pairing.",
    )
    return_game = serializers.ChoiceField(
        list(ReturnGame),
        default=ReturnGame.SAME_ORDER,
        help_text="How each deal is played from its other seat. With `none` "
        "it is a single game.",
    )
    round_limit = serializers.IntegerField(
        min_value=1,
        max_value=MAX_ROUND_LIMIT,
        default=DEFAULT_ROUND_LIMIT,
        help_text="Of each game.",
    )
    turn_seconds = serializers.IntegerField(
        min_value=1, max_value=MAX_TURN_SECONDS, default=DEFAULT_TURN_SECONDS
    )
    bots = serializers.ListField(
        child=BotField(),
        max_length=plan.MAX_ENTRANTS,
        required=False,
        help_text="One entrant each.",
    )

    def get_fields(self) -> dict[str, Any]:
        school_class = serializers.UUIDField(
            source="class_id",
            allow_null=True,
            required=False,
            help_text="A class that you teach. Its pupils are entered, and "
            "nobody outside it can see the tournament.",
        )
        return super().get_fields() | {"class": school_class}


class WithdrawalSerializer(Serializer):
    entrant = serializers.IntegerField(
        required=False,
        help_text="For the organiser: whom to withdraw. Without it, you.",
    )


class SheetSerializer(Serializer):
    sheet = serializers.ChoiceField(list(SHEETS), default="standings")


class TablesQuerySerializer(Serializer):
    round = serializers.IntegerField(
        min_value=1, required=False, help_text="Only this round's."
    )


class WatchQuerySerializer(Serializer):
    game = serializers.IntegerField(
        min_value=1, default=None, help_text="Without it, the latest."
    )
    after = serializers.IntegerField(
        min_value=0, default=0, help_text="Leave out the rounds up to this."
    )


class StandingSerializer(Serializer):
    rank = serializers.IntegerField(source="standing.rank")
    entrant = serializers.IntegerField(source="entrant.number")
    name = serializers.CharField()
    played = serializers.IntegerField(
        source="standing.played", help_text="Games, with forfeits but no bye."
    )
    points = serializers.FloatField(
        source="standing.points", help_text="1 for a win, 0.5 for a draw."
    )
    wins = serializers.IntegerField(source="standing.wins")
    draws = serializers.IntegerField(source="standing.draws")
    losses = serializers.IntegerField(source="standing.losses")
    byes = serializers.IntegerField(source="standing.byes")
    buchholz = serializers.FloatField(source="standing.buchholz")
    head_to_head = serializers.FloatField(source="standing.head_to_head")
    sonneborn_berger = serializers.FloatField(
        source="standing.sonneborn_berger"
    )
    withdrawn = serializers.BooleanField(source="entrant.withdrawn")
    away = serializers.BooleanField(
        source="entrant.away", help_text="They missed their last pick."
    )


class TournamentSummarySerializer(serializers.ModelSerializer[Tournament]):
    status = serializers.ChoiceField(MatchStatus.values)
    format = serializers.ChoiceField(list(Format))
    return_game = serializers.ChoiceField(list(ReturnGame))

    class Meta:
        model = Tournament
        fields = [
            "id",
            "name",
            "status",
            "format",
            "pack_name",
            "round",
            "rounds",
            "deals",
            "return_game",
            "round_limit",
            "turn_seconds",
            "created",
        ]

    def get_fields(self) -> dict[str, Any]:
        school_class = serializers.UUIDField(
            source="school_class_id", allow_null=True
        )
        return super().get_fields() | {"class": school_class}


class TournamentSerializer(Serializer):
    """A scoreboard: the summary of its tournament, and how that stands."""

    standings = StandingSerializer(many=True, help_text="Best first.")
    takes_entries = serializers.BooleanField(source="tournament.takes_entries")
    is_organiser = serializers.BooleanField(help_text="Whether you are.")
    your_entrant = serializers.IntegerField(
        source="you.entrant.number", allow_null=True
    )
    your_match = serializers.UUIDField(
        allow_null=True, help_text="The game that you are in just now."
    )
    invite_url = serializers.SerializerMethodField(
        help_text="The page where people enter, and watch."
    )

    def get_fields(self) -> dict[str, Any]:
        summary = TournamentSummarySerializer().get_fields()
        for name, field in summary.items():
            field.source = f"tournament.{field.source or name}"
        return summary | super().get_fields()

    def get_invite_url(self, board: Scoreboard) -> str:
        request = self.context["request"]
        id = board.tournament.pk
        return reverse("tournaments:detail", [id], request=request)


class SideSerializer(Serializer):
    entrant = serializers.IntegerField(source="entrant.number")
    name = serializers.CharField()
    points = serializers.FloatField(help_text="At this table.")


class TableSerializer(Serializer):
    number = serializers.IntegerField(source="pairing.number")
    round = serializers.IntegerField(source="pairing.round")
    finished = serializers.BooleanField(source="pairing.finished")
    sides = SideSerializer(
        many=True, help_text="The first and the second. One alone has a bye."
    )
    results = serializers.ListField(
        child=serializers.ChoiceField(list(Result)),
        source="pairing.results",
        help_text="Who won each game that is over.",
    )
    dealt = serializers.IntegerField(help_text="Games that can be watched.")


class WatchedGameSerializer(Serializer):
    game = serializers.IntegerField(source="match.game")
    status = serializers.ChoiceField(MatchStatus.values, source="match.status")
    sealed = serializers.BooleanField(
        source="match.sealed",
        help_text="Its return game is in play, so it shows no round.",
    )
    stats = PackStatSerializer(many=True, source="match.pack.stats")
    round = serializers.IntegerField()
    picker = serializers.IntegerField(source="picker.number", allow_null=True)
    pot = serializers.IntegerField()
    seats = SeatSerializer(many=True)
    rounds = serializers.SerializerMethodField(help_text="Oldest first.")

    @extend_schema_field(MatchRoundSerializer(many=True))
    def get_rounds(self, replay: Replay) -> Any:
        rounds = replay.rounds_after(self.context["after"])
        return MatchRoundSerializer(
            rounds, many=True, context=self.context
        ).data
