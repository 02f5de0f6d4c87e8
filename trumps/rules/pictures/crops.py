"""The part of a photo that a card shows, drawn for screen and for print."""

import io
from dataclasses import astuple, dataclass
from functools import cached_property
from hashlib import sha256
from typing import Self

from PIL import Image

from cardsite.refusals import Refusal
from trumps.rules.pictures.photos import PAPER, as_jpeg, encoded

ASPECT = 4 / 3
MIN_ZOOM, MAX_ZOOM = 0.1, 4
KEY_LENGTH = 32
PRINT_WIDTH = 1200
# A match shows seven pictures at most, so they add at most 280 KB to it.
MAX_SCREEN_BYTES = 40_000
# Widths and qualities, best first. Even noise fits in the last.
SCREEN_STEPS = [(560, 78), (560, 55), (440, 45), (320, 35), (200, 30)]


@dataclass(frozen=True)
class Crop:
    """A 4:3 window on a photo.

    At `zoom` 1 it is the largest that the photo fills; below that, the
    photo is centred on paper. `x` and `y` slide it from the left or top
    edge, at 0, to the opposite one, at 1.
    """

    x: float = 0.5
    y: float = 0.3  # Faces are more often above the middle.
    zoom: float = 1

    def __post_init__(self) -> None:
        if not (0 <= self.x <= 1 and 0 <= self.y <= 1):
            raise Refusal("A crop’s x and y are from 0 to 1.")
        if not MIN_ZOOM <= self.zoom <= MAX_ZOOM:
            raise Refusal(f"A crop’s zoom is from {MIN_ZOOM} to {MAX_ZOOM}.")

    def window(self, width: int, height: int) -> tuple[int, int, int, int]:
        """Left, top, width and height. It grows only until all is shown."""
        filled, whole = sorted([width, height * ASPECT])
        across = max(1, round(min(filled / self.zoom, whole)))
        down = max(1, round(across / ASPECT))
        left, top = _slid(width - across, self.x), _slid(height - down, self.y)
        return left, top, across, down


@dataclass(frozen=True)
class CroppedPhoto:
    """A JPEG from `clean_jpeg`, and how a card shows it."""

    jpeg: bytes
    crop: Crop

    @classmethod
    def drawn(cls, jpeg: bytes, crop: Crop) -> Self:
        """One whose slow work is done, so that storing it is quick."""
        cropped = cls(jpeg, crop)
        _ = cropped.for_screen
        return cropped

    @cached_property
    def photo_key(self) -> str:
        return content_key(self.jpeg)

    @cached_property
    def key(self) -> str:
        """The same for the same photo and crop, whoever uploads them."""
        numbers = " ".join(f"{number:.3f}" for number in astuple(self.crop))
        return content_key(f"{self.photo_key} {numbers}".encode())

    @cached_property
    def for_screen(self) -> bytes:
        """A WebP of at most `MAX_SCREEN_BYTES`."""
        shown = self._shown()
        tries = (
            encoded(_within(shown, width), "WEBP", quality=quality, method=2)
            for width, quality in SCREEN_STEPS
        )
        return next(webp for webp in tries if len(webp) <= MAX_SCREEN_BYTES)

    @property
    def for_print(self) -> bytes:
        return as_jpeg(_within(self._shown(), PRINT_WIDTH))

    def _shown(self) -> Image.Image:
        with Image.open(io.BytesIO(self.jpeg)) as photo:
            left, top, *size = self.crop.window(*photo.size)
            shown = Image.new("RGB", size, PAPER)
            shown.paste(photo, (-left, -top))
        return shown


def content_key(data: bytes) -> str:
    return sha256(data).hexdigest()[:KEY_LENGTH]


def _slid(slack: int, share: float) -> int:
    return round(slack * (share if slack > 0 else 0.5))


def _within(image: Image.Image, width: int) -> Image.Image:
    if image.width <= width:
        return image
    size = width, round(width / ASPECT)
    return image.resize(size, Image.Resampling.LANCZOS)
