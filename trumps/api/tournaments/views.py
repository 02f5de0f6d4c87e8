"""Tournaments under /api/v1."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.downloads import CSV_RESPONSE, csv_download
from cardsite.api.idempotency import idempotent
from cardsite.api.paging import HighestNumberFirst
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, PlayerViewSet, Serializer, takes
from trumps.api.matches.examples import PACK
from trumps.api.matches.serializers import MatchPackSerializer
from trumps.api.tournaments import examples, serializers
from trumps.models.tournaments import Tournament
from trumps.services.matches.watching import Replay
from trumps.services.packs import library
from trumps.services.pictures.viewing import as_seen_by
from trumps.services.tournaments import access, deletion, entries, organising
from trumps.services.tournaments.results import results_csv
from trumps.services.tournaments.scoreboard import Scoreboard, catch_up_and_see

Body = dict[str, Any]

TAGS = ["Top Trumps: tournaments"]


@extend_schema(tags=TAGS)
@extend_schema_view(
    list=documented(
        "List your tournaments",
        answer=examples.SUMMARY,
        description="Those that you run or have entered, and your classes'. "
        "Newest first.",
    )
)
class TournamentViewSet(ListModelMixin, PlayerViewSet):
    serializer_class = serializers.TournamentSerializer
    lookup_url_kwarg = "tournament_id"

    def get_queryset(self) -> QuerySet[Tournament]:
        return access.tournaments_of(self.player)

    def get_serializer_class(self) -> Serializer:
        if self.action == "list":
            return serializers.TournamentSummarySerializer
        return self.serializer_class

    @documented("Create a tournament", examples.NEW, examples.CREATED)
    @idempotent
    @takes(serializers.NewTournamentSerializer)
    def create(self, request: Request, body: Body) -> Response:
        """You are its organiser. To play in it as well, join it."""
        pack = library.usable_pack(self.player, body.pop("pack")).pack
        return self._show(organising.create(self.player, pack, **body))

    @documented("See a tournament", answer=examples.PLAYING)
    def retrieve(self, request: Request, tournament_id: UUID) -> Response:
        """Its id is its invitation, unless it is for a class."""
        return self.respond(catch_up_and_see(self.player, tournament_id))

    @documented("Delete a tournament", responses={204: None})
    def destroy(self, request: Request, tournament_id: UUID) -> Response:
        """For the organiser. Its results and its games go with it."""
        tournament = access.organised_tournament(self.player, tournament_id)
        deletion.delete_tournament(tournament)
        return Response(status=204)

    @documented("Enter, or come back", answer=examples.JOINED)
    @action(["POST"], detail=True)
    @idempotent
    def join(self, request: Request, tournament_id: UUID) -> Response:
        """409 `entries_closed` or `tournament_full`."""
        tournament = access.visible_tournament(self.player, tournament_id)
        entries.join(self.player, tournament)
        return self._show(tournament_id)

    @documented("Withdraw", {"entrant": 2}, examples.CREATED)
    @action(["POST"], detail=True)
    @idempotent
    @takes(serializers.WithdrawalSerializer)
    def withdraw(
        self, request: Request, body: Body, tournament_id: UUID
    ) -> Response:
        """A bot finishes a game in play, and later games are forfeited."""
        entries.withdraw(self.player, tournament_id, body.get("entrant"))
        return self._show(tournament_id)

    @documented("Start a tournament", answer=examples.STARTED)
    @action(["POST"], detail=True)
    @idempotent
    def start(self, request: Request, tournament_id: UUID) -> Response:
        """For the organiser. 409 `too_few_entrants` or `already_started`."""
        tournament = access.organised_tournament(self.player, tournament_id)
        organising.start(tournament)
        return self._show(tournament_id)

    @documented("End after this round", answer=examples.PLAYING)
    @action(["POST"], detail=True)
    @idempotent
    def end(self, request: Request, tournament_id: UUID) -> Response:
        """For the organiser. The tables in play finish their games."""
        tournament = access.organised_tournament(self.player, tournament_id)
        organising.end_after_this_round(tournament)
        return self._show(tournament_id)

    @documented("See a tournament's pack", answer=PACK)
    @action(detail=True, serializer_class=MatchPackSerializer)
    def pack(self, request: Request, tournament_id: UUID) -> Response:
        """As it was when the tournament was created."""
        tournament = access.visible_tournament(self.player, tournament_id)
        return self.respond(as_seen_by(self.player, tournament.pack))

    @documented("Download the results as CSV", responses=CSV_RESPONSE)
    @action(detail=True)
    @takes(serializers.SheetSerializer)
    def export(
        self, request: Request, query: Body, tournament_id: UUID
    ) -> HttpResponseBase:
        """A row for each entrant, or for each game."""
        board = catch_up_and_see(self.player, tournament_id)
        return csv_download(*results_csv(board, query["sheet"]))

    def _show(self, tournament_id: UUID) -> Response:
        """Without moving it on, since a retry key's transaction is open."""
        tournament = access.visible_tournament(self.player, tournament_id)
        return self.respond(Scoreboard(tournament, self.player))


class TableList(PlayerView):
    serializer_class = serializers.TableSerializer
    pagination_class = HighestNumberFirst

    @documented(
        "List a tournament's tables",
        answer=examples.TABLE,
        tags=TAGS,
        responses=serializer_class(many=True),
        operation_id="trumps_tournaments_tables_list",
    )
    @takes(serializers.TablesQuerySerializer)
    def get(
        self, request: Request, query: Body, tournament_id: UUID
    ) -> Response:
        """Each pairing and each bye, newest first."""
        board = catch_up_and_see(self.player, tournament_id)
        pairings = board.pairings.filter(**query)
        return self.respond_with_page(pairings, board.tables)


class WatchedTable(PlayerView):
    serializer_class = serializers.WatchedGameSerializer

    @documented("Watch or replay a game", answer=examples.GAME, tags=TAGS)
    @takes(serializers.WatchQuerySerializer)
    def get(
        self, request: Request, query: Body, tournament_id: UUID, number: int
    ) -> Response:
        """Only cards that have been turned up, whoever is asking."""
        table = catch_up_and_see(self.player, tournament_id).table(number)
        replay = Replay.for_onlooker(self.player, table.game(query["game"]))
        return self.respond(replay, after=query["after"])
