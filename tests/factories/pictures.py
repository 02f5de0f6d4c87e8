"""Photos to upload, and packs that have pictures."""

import io
from itertools import count
from pathlib import Path
from random import Random

import factory
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from tests.factories.packs import ANIMALS, StoredPackFactory
from trumps.models.pictures import Picture
from trumps.rules.pictures.crops import Crop, CroppedPhoto
from trumps.rules.pictures.photos import encoded
from trumps.services.pictures.storage import store_picture
from trumps.services.pictures.uploads import set_pictures

COLOURS = {
    "red": (255, 0, 0),
    "green": (0, 255, 0),
    "blue": (0, 0, 255),
    "black": (0, 0, 0),
    "white": (255, 255, 255),
    "grey": (128, 128, 128),
}
UPRIGHT = ["red", "green", "blue", "black"]
# `quarters`, stored on its side by a camera that names itself.
HEIC = (Path(__file__).parent / "turned.heic").read_bytes()
_seeds = count()


def quarters(size=(80, 60)):
    """An image whose corners are `UPRIGHT`, in reading order."""
    image = Image.new("RGB", (2, 2))
    image.putdata([COLOURS[name] for name in UPRIGHT])
    return image.resize(size, Image.Resampling.NEAREST)


def photo(kind="JPEG", size=(80, 60), **options):
    return encoded(quarters(size), kind, **options)


def noise(size=(16, 12), seed=None):
    """A JPEG like no other, and the hardest kind to compress."""
    rng = Random(next(_seeds) if seed is None else seed)
    pixels = rng.randbytes(size[0] * size[1] * 3)
    return encoded(Image.frombytes("RGB", size, pixels), "JPEG")


def upload(data=None, name="photo.jpg"):
    return SimpleUploadedFile(name, photo() if data is None else data)


def opened(data):
    return Image.open(io.BytesIO(data))


def corners(data):
    """The colour near each of a picture's corners, by name."""
    image = opened(data).convert("RGB")
    spots = [(x, y) for y in (0.1, 0.9) for x in (0.1, 0.9)]
    places = [(x * image.width, y * image.height) for x, y in spots]
    return [_nearest(image.getpixel(place)) for place in places]


def _nearest(pixel):
    def distance(name):
        pairs = zip(COLOURS[name], pixel, strict=True)
        return sum(abs(a - b) for a, b in pairs)

    return min(COLOURS, key=distance)


class PictureFactory(factory.django.DjangoModelFactory):
    """A picture, with its photo, that nothing uses yet."""

    class Meta:
        model = Picture

    jpeg = factory.LazyFunction(noise)

    @classmethod
    def _create(cls, model, jpeg):
        return model.objects.get(pk=store_picture(CroppedPhoto(jpeg, Crop())))


def pictured_pack(player, contents=ANIMALS, cards=1, size=(16, 12), **fields):
    """A pack whose first `cards` cards each have a picture of their own."""
    stored = StoredPackFactory(player=player, contents=contents, **fields)
    photos = {n: CroppedPhoto(noise(size), Crop()) for n in range(cards)}
    return set_pictures(stored, photos)
