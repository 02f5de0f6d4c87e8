from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.idempotency import idempotent
from cardsite.api.schema import example
from cardsite.api.views import PlayerView
from cardsite.cards import FULL_DECK
from cardsite.refusals import blamed_on
from game.api.rounds.examples import BEST, GUESS, NEW_ROUND, RECALL, ROUND
from game.api.rounds.serializers import (
    GuessResultSerializer,
    NewGuessSerializer,
    NewRoundSerializer,
    PersonalBestsSerializer,
    RoundSerializer,
)
from game.models.rounds import StoredRound
from game.rules.round import RoundKind
from game.services import rounds

TAGS = ["Guess: rounds"]


class Rounds(PlayerView):
    @extend_schema(
        tags=TAGS,
        summary="List your rounds",
        responses=RoundSerializer(many=True),
        examples=example(answer=ROUND),
    )
    def get(self, request: Request) -> Response:
        """Newest first."""
        rows = rounds.rounds_of(self.player).prefetch_related("guesses")
        return self.page(RoundSerializer, rows)

    @extend_schema(
        tags=TAGS,
        summary="Start a round",
        request=NewRoundSerializer,
        responses={201: RoundSerializer},
        examples=example({"cards": "3H 4C"}, NEW_ROUND),
    )
    @idempotent
    def post(self, request: Request) -> Response:
        """From one of `size`, `cards` and `stack`; by default, 52 cards."""
        started = self._start(self.read(NewRoundSerializer))
        return self.answer(RoundSerializer, started, 201)

    def _start(self, body: dict[str, Any]) -> StoredRound:
        kind = body.pop("kind", RoundKind.BLIND)
        if "cards" in body:
            return rounds.start_chosen(self.player, **body)
        if "stack" in body:
            return rounds.start_recital(self.player, **body)
        size = body.get("size", len(FULL_DECK))
        return rounds.start_dealt(self.player, kind, size)


class OneRound(PlayerView):
    @extend_schema(
        tags=TAGS,
        summary="Get a round",
        responses=RoundSerializer,
        examples=example(answer=ROUND),
    )
    def get(self, request: Request, round_id: UUID) -> Response:
        """With its guesses so far."""
        found = rounds.find_round(self.player, round_id)
        return self.answer(RoundSerializer, found)


class Guesses(PlayerView):
    @extend_schema(
        tags=TAGS,
        summary="Guess the next card",
        request=NewGuessSerializer,
        responses={201: GuessResultSerializer},
        examples=example(
            {"guess": "3 of Hearts", "position": 1}, GUESS | {"round": ROUND}
        ),
    )
    @idempotent
    def post(self, request: Request, round_id: UUID) -> Response:
        """Text that is no card costs no turn. 409 is `round_over`,
        `stale_position` or `still_studying`."""
        body = self.read(NewGuessSerializer)
        with blamed_on("guess"):
            guess = rounds.record_guess(
                self.player,
                round_id,
                body.get("guess", body),
                body.get("position"),
            )
        return self.answer(GuessResultSerializer, guess, 201)


class Recall(PlayerView):
    @extend_schema(
        tags=TAGS,
        summary="Stop studying",
        request=None,
        responses=RoundSerializer,
        examples=example(answer=RECALL),
    )
    @idempotent
    def post(self, request: Request, round_id: UUID) -> Response:
        """Stops a memorise round's clock and turns its cards face down."""
        stored = rounds.begin_recall(self.player, round_id)
        return self.answer(RoundSerializer, stored)


class PersonalBests(PlayerView):
    @extend_schema(
        tags=TAGS,
        summary="Get your personal bests",
        responses=PersonalBestsSerializer,
        examples=example(answer={"bests": [BEST]}),
    )
    def get(self, request: Request) -> Response:
        """For each size memorised: most recalled, then shortest study."""
        bests = {"bests": rounds.personal_bests(self.player)}
        return self.answer(PersonalBestsSerializer, bests)
