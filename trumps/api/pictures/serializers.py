"""Pictures as requests, and as JSON."""

from base64 import b64encode
from typing import Any

from rest_framework import serializers

from cardsite.refusals import blamed_on
from trumps.api.packs.serializers import PictureField, Serializer
from trumps.models.pictures import Photo, Picture
from trumps.rules.pictures.crops import MAX_ZOOM, MIN_ZOOM, Crop
from trumps.services.pictures import uploads
from trumps.services.pictures.viewing import Size


class CropSerializer(Serializer):
    x = serializers.FloatField(
        min_value=0,
        max_value=1,
        required=False,
        help_text="Slides the 4:3 crop from the left edge, 0, to the right.",
    )
    y = serializers.FloatField(
        min_value=0,
        max_value=1,
        required=False,
        help_text="Slides it from the top edge, 0, to the bottom.",
    )
    zoom = serializers.FloatField(
        min_value=MIN_ZOOM,
        max_value=MAX_ZOOM,
        required=False,
        help_text="At 1 the photo just fills the crop.",
    )


class PictureUploadSerializer(CropSerializer):
    file = serializers.FileField(
        help_text="JPEG, PNG, WebP or HEIC, up to 20 MB."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """Read the photo, which takes up to a second."""
        file, crop = attrs.pop("file"), Crop(**attrs)
        with blamed_on("file"):
            return {"photo": uploads.prepare(file, crop)}


class CardPictureSerializer(CropSerializer):
    picture = PictureField(source="key")


class PictureFilesSerializer(Serializer):
    files = serializers.ListField(
        child=serializers.FileField(allow_empty_file=True),
        min_length=1,
        help_text="Up to 100 pictures, each named after its card.",
    )

    def validate_files(self, files: list[Any]) -> list[uploads.NamedPhoto]:
        return uploads.prepare_each(files)


class PlacedPictureSerializer(Serializer):
    file = serializers.CharField()
    index = serializers.IntegerField(help_text="The card’s, from 0.")
    name = serializers.CharField(help_text="The card’s.")
    picture = PictureField()


class SkippedFileSerializer(Serializer):
    file = serializers.CharField()
    reason = serializers.CharField()


class PlacementSerializer(Serializer):
    placed = PlacedPictureSerializer(many=True)
    skipped = SkippedFileSerializer(many=True)


class PictureSizeSerializer(Serializer):
    size = serializers.ChoiceField(
        list(Size),
        default=Size.SCREEN,
        help_text="The crop as a small WebP or a JPEG to print, or the "
        "whole photo.",
    )


class StoredPictureSerializer(serializers.ModelSerializer[Picture]):
    picture = PictureField(source="key")

    class Meta:
        model = Picture
        fields = ["picture", "photo", "x", "y", "zoom", "created"]


class PhotoSerializer(serializers.ModelSerializer[Photo]):
    jpeg_base64 = serializers.SerializerMethodField()

    class Meta:
        model = Photo
        fields = ["key", "jpeg_base64"]

    def get_jpeg_base64(self, photo: Photo) -> str:
        return b64encode(photo.jpeg).decode()
