"""Cards' pictures. They are rows, so every node and backup has them."""

from django.db import models
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone

from trumps.models.packs import PackDraft, PackSnapshot, StoredPack
from trumps.rules.packs.pack import is_drawing
from trumps.rules.pictures.crops import KEY_LENGTH, Crop, CroppedPhoto


class Photo(models.Model):
    """A whole photo, stored once however many cards show a part of it."""

    key = models.CharField(primary_key=True, max_length=KEY_LENGTH)
    size = models.PositiveIntegerField(help_text="In bytes.")
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return self.key[:8]


class Picture(models.Model):
    """A crop of a photo. It never changes: a new crop has a new key.

    A card names it by that key. The links say who may see it, and it is
    deleted when no pack, upload or unfinished game has it.
    """

    key = models.CharField(primary_key=True, max_length=KEY_LENGTH)
    photo = models.ForeignKey(Photo, models.PROTECT, related_name="pictures")
    x = models.FloatField()
    y = models.FloatField()
    zoom = models.FloatField()
    created = models.DateTimeField(default=timezone.now)
    size = models.PositiveIntegerField(help_text="In bytes, for the screen.")
    webp = models.BinaryField()
    packs = models.ManyToManyField(StoredPack, related_name="pictures")
    drafts = models.ManyToManyField(PackDraft, related_name="pictures")
    snapshots = models.ManyToManyField(PackSnapshot, related_name="pictures")

    def __str__(self) -> str:
        return self.key[:8]

    @property
    def crop(self) -> Crop:
        return Crop(self.x, self.y, self.zoom)

    @property
    def cropped_photo(self) -> CroppedPhoto:
        return CroppedPhoto(bytes(self.photo.jpeg), self.crop)


def picture_url(key: str, size: str = "") -> str:
    """Where a card's picture is, for the screen or as `print` or `whole`."""
    if is_drawing(key):
        return static(key)
    url = reverse("api:picture", args=[key])
    return f"{url}?size={size}" if size else url
