"""The routes for cards' pictures."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.admission import heavy
from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import ApiView, PlayerView, Serializer, takes
from cardsite.players.models import Player
from cardsite.players.rate_limits import UPLOADS
from trumps.api.packs.examples import PICTURE, PICTURED, WHOLE
from trumps.api.packs.serializers import PackSerializer
from trumps.api.pictures import serializers
from trumps.services.packs import library
from trumps.services.pictures import uploads, viewing

TAGS = ["Top Trumps: packs"]
CROP = {"x": 0.5, "y": 0.2, "zoom": 1.5}
PLACEMENT = {
    "placed": [
        {"file": "owl.jpg", "index": 0, "name": "Owl", "picture": PICTURE}
    ],
    "skipped": [{"file": "a.jpg", "reason": "No card has this file’s name."}],
}
# An address names one content for good, but only its viewer may keep it.
KEEP_FOR_A_WEEK = "private, max-age=604800, immutable"


class OwnPackView(PlayerView):
    """A route that finds the player's pack before it reads any picture."""

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        self.stored = library.own_pack(self.player, self.kwargs["pack_id"])


@extend_schema(tags=TAGS)
class CardPictureView(OwnPackView):
    def get_serializer_class(self) -> Serializer:
        is_read = self.request.method in ("GET", "HEAD")
        return serializers.CardPictureSerializer if is_read else PackSerializer

    def check_throttles(self, request: Request) -> None:
        if request.method in ("PUT", "PATCH"):
            UPLOADS.enforce(request)

    @documented("Get a card's crop", answer={"picture": PICTURE} | CROP)
    def get(self, request: Request, pack_id: UUID, index: int) -> Response:
        """The index counts from 0. A card with no photo is 404."""
        key = self.stored.pack.card_at(index).picture
        return self.respond(uploads.uploaded(key))

    @documented("Put a picture on a card", {"file": "owl.jpg"}, PICTURED)
    @takes(serializers.PictureUploadSerializer)
    @idempotent
    def put(
        self, request: Request, body: dict[str, Any], pack_id: UUID, index: int
    ) -> Response:
        """Send a multipart form. The photo loses all of its metadata."""
        photos = {index: body["photo"]}
        return self.respond(uploads.set_pictures(self.stored, photos))

    @documented("Move a card's crop", CROP, PICTURED)
    @heavy
    @takes(serializers.CropSerializer)
    @idempotent
    def patch(
        self, request: Request, body: dict[str, Any], pack_id: UUID, index: int
    ) -> Response:
        """What you leave out stays. The picture gets a new address."""
        picture = uploads.uploaded(self.stored.pack.card_at(index).picture)
        photos = {
            index: uploads.recrop(picture, replace(picture.crop, **body))
        }
        return self.respond(uploads.set_pictures(self.stored, photos))

    @documented(
        "Remove a card's picture",
        answer=WHOLE,
        responses={200: PackSerializer},
    )
    @idempotent
    def delete(self, request: Request, pack_id: UUID, index: int) -> Response:
        """Copies of the pack keep it, as do matches until they end."""
        return self.respond(uploads.set_pictures(self.stored, {index: None}))


@extend_schema(tags=TAGS)
class PackPicturesView(OwnPackView):
    serializer_class = serializers.PlacementSerializer
    rate_limit = UPLOADS

    @documented(
        "Add pictures by their file names", {"files": ["owl.jpg"]}, PLACEMENT
    )
    @takes(serializers.PictureFilesSerializer)
    @idempotent
    def post(
        self, request: Request, body: dict[str, Any], pack_id: UUID
    ) -> Response:
        """Send a multipart form. `snowy_owl.jpg` goes on “Snowy Owl”."""
        return self.respond(uploads.place_by_name(self.stored, body["files"]))


@extend_schema(tags=TAGS)
class PictureView(ApiView):
    permission_classes = ()

    @extend_schema(
        summary="Get a picture",
        responses={(200, "image/webp"): bytes, (200, "image/jpeg"): bytes},
    )
    @takes(serializers.PictureSizeSerializer)
    def get(
        self, request: Request, query: dict[str, Any], picture_key: str
    ) -> HttpResponse:
        """One in a pack of yours, a shared pack, or a match of yours."""
        player = request.user if isinstance(request.user, Player) else None
        data, kind = viewing.picture_file(player, picture_key, query["size"])
        headers = {"Cache-Control": KEEP_FOR_A_WEEK, "Vary": "playerid"}
        return HttpResponse(data, kind, headers=headers)
