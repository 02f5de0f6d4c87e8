"""A player's own account."""

from collections.abc import Sequence
from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.schema import example
from cardsite.api.views import PlayerView, Serializer
from cardsite.players import services, sessions
from cardsite.site.api import serializers
from cardsite.site.api.export import export
from cardsite.site.services.removal import delete_player

TAGS = ["Account"]
ME = {
    "name": "example",
    "username": "example",
    "birthdate": "1990-01-01",
    "email": "me@example.com",
    "time_zone": "Europe/Madrid",
    "has_password": False,
    "created": "2026-12-25T12:00:00Z",
}


class AccountView(PlayerView):
    # A credential is never stored for a replay.
    keyed_methods: Sequence[str] = ()

    def confirmed(self, serializer: Serializer) -> dict[str, Any]:
        body = self.read(serializer)
        password = body.pop("current_password")
        sessions.confirm_password(self.request._request, self.player, password)
        return body


class Me(AccountView):
    keyed_methods = ("PATCH",)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        # Here, so that a wrong password is not undone with a failed change.
        if request.method == "PATCH" and "email" in request.data:
            self.confirmed(serializers.ConfirmationSerializer)

    @extend_schema(
        tags=TAGS,
        summary="Read your account",
        responses=serializers.MeSerializer,
        examples=example(answer=ME),
    )
    def get(self, request: Request) -> Response:
        """Your details, and whether you have a password."""
        return self.answer(serializers.MeSerializer, self.player)

    @extend_schema(
        tags=TAGS,
        summary="Change your details",
        request=serializers.DetailsSerializer,
        responses=serializers.MeSerializer,
        examples=example({"time_zone": "Europe/Madrid"}, ME),
    )
    def patch(self, request: Request) -> Response:
        """Send only what changes. `email` needs your password, if any."""
        changes = self.read(serializers.DetailsSerializer)
        del changes["current_password"]
        services.update_details(self.player, **changes)
        return self.get(request)


class Password(AccountView):
    @extend_schema(
        tags=TAGS,
        summary="Set or change your password",
        request=serializers.NewPasswordSerializer,
        responses={204: None},
        examples=example({"password": "seven of diamonds"}),
    )
    def post(self, request: Request) -> Response:
        """It signs your browsers out. Your playerID keeps working."""
        body = self.confirmed(serializers.NewPasswordSerializer)
        services.change_password(self.player, body["password"])
        return Response(status=204)


class PlayerId(AccountView):
    @extend_schema(
        tags=TAGS,
        summary="Replace your playerID",
        request=serializers.ConfirmationSerializer,
        responses={201: serializers.PlayerIdSerializer},
        examples=example(
            {"current_password": "seven of diamonds"},
            {"player_id": "6f1c2d3e-7a8b-4c9d-8e0f-1a2b3c4d5e6f"},
        ),
    )
    def post(self, request: Request) -> Response:
        """The old one stops working, and the sessions that it opened end."""
        self.confirmed(serializers.ConfirmationSerializer)
        answer = {"player_id": services.issue_player_id(self.player)}
        return self.answer(serializers.PlayerIdSerializer, answer, 201)


class Export(AccountView):
    @extend_schema(
        tags=TAGS,
        summary="Download your data",
        responses=OpenApiTypes.OBJECT,
        examples=example(
            answer={"account": ME, "heroes": {"deck": [], "battles": []}}
        ),
    )
    def get(self, request: Request) -> Response:
        """A key for each room, with things as their own routes give them."""
        save_as = {
            "Content-Disposition": 'attachment; filename="cardsite.json"'
        }
        return Response(export(self.player), headers=save_as)


class Deletion(AccountView):
    @extend_schema(
        tags=TAGS,
        summary="Delete your account",
        request=serializers.ConfirmationSerializer,
        responses={204: None},
        examples=example({"current_password": "seven of diamonds"}),
    )
    def post(self, request: Request) -> Response:
        """For good. Your seats in others' matches stay, without your name."""
        self.confirmed(serializers.ConfirmationSerializer)
        delete_player(self.player)
        return Response(status=204)
