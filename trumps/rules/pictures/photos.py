"""An uploaded photo, made into a small upright JPEG with no metadata."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock
from typing import IO, Any

from pi_heif import register_heif_opener
from PIL import ExifTags, Image, ImageCms, ImageOps

from cardsite.refusals import TooLarge, Unreadable

MAX_PHOTO_BYTES = 20 * 2**20
# A JPEG is decoded at a fraction of its size, so it may be larger. MPO is a
# JPEG to which a phone has added a depth or brightness map.
MAX_MEGAPIXELS = {"JPEG": 52, "MPO": 52, "HEIF": 25, "PNG": 25, "WEBP": 17}
MAX_SIDE = 20_000
# Each scan of a progressive JPEG is a pass over all of its pixels.
MAX_SCANS = 1000
START_OF_SCAN = b"\xff\xda"
# Over 350 dpi across a printed card, whichever way the photo is turned.
KEPT_SIDE = 1200
PAPER = "white"
FORMATS = ["JPEG", "PNG", "WEBP", "HEIF"]
DAMAGE = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    RuntimeError,
    struct.error,
)

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# A process holds one photo at full size at a time, which caps its memory.
_decoding = Lock()


class NotAPicture(Unreadable):
    def __init__(self) -> None:
        super().__init__(
            "That is not a JPEG, PNG, WebP or HEIC picture, or it is damaged."
        )


def read_photo(file: IO[bytes]) -> bytes:
    """The file's content, reading no further than the limit."""
    data = file.read(MAX_PHOTO_BYTES + 1)
    if len(data) > MAX_PHOTO_BYTES:
        raise TooLarge("The picture is larger than 20 MB.")
    return data


def clean_jpeg(data: bytes) -> bytes:
    """The photo as it is kept: upright, in sRGB, and nothing but pixels."""
    with _decoding, _opened(data) as photo:
        small = _in_srgb(_shrunk(photo), photo.info.get("icc_profile"))
        turn = photo.getexif().get(ExifTags.Base.Orientation, 1)
    return as_jpeg(_upright(small, turn))


def pixels_in(data: bytes) -> int:
    """The photo's size, from its header alone."""
    with _opened(data) as photo:
        return photo.width * photo.height


def as_jpeg(image: Image.Image) -> bytes:
    return encoded(image, "JPEG", quality=82, optimize=True)


def encoded(image: Image.Image, kind: str, **options: Any) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """The photo, not yet decoded, once it is known to be within limits."""
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as photo:
            _check_cost(photo, data)
            yield photo
    except TooLarge:
        raise
    except Image.DecompressionBombError as error:
        raise TooLarge(
            "The picture has far too many pixels. Make it smaller first."
        ) from error
    except DAMAGE as error:
        raise NotAPicture from error


def _check_cost(photo: Image.Image, data: bytes) -> None:
    width, height = photo.size
    limit = MAX_MEGAPIXELS[str(photo.format)]
    if width * height > limit * 10**6 or max(width, height) > MAX_SIDE:
        raise TooLarge(
            f"The picture is {width:,} × {height:,} pixels. One of its kind "
            f"may have {limit} megapixels, and {MAX_SIDE:,} pixels a side."
        )
    if "progressive" in photo.info and data.count(START_OF_SCAN) > MAX_SCANS:
        raise NotAPicture


def _shrunk(photo: Image.Image) -> Image.Image:
    """The photo within `KEPT_SIDE`, on paper where it was transparent."""
    scale = min(1, KEPT_SIDE / max(photo.size))
    width, height = (max(1, round(side * scale)) for side in photo.size)
    photo.draft(None, (width, height))
    if photo.mode == "I;16":  # Converting would clip its greys to white.
        photo = photo.point(lambda grey: grey / 257).convert("L")
    if photo.has_transparency_data:
        photo = _on_paper(photo)
    elif photo.mode in ("1", "P"):  # These resize only by dropping pixels.
        photo = photo.convert("RGB")
    size = width, height
    return photo.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)


def _on_paper(photo: Image.Image) -> Image.Image:
    ink = photo if photo.mode == "RGBA" else photo.convert("RGBA")
    paper = Image.new("RGB", photo.size, PAPER)
    paper.paste(ink, mask=ink)
    return paper


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A phone's wide colours would look dull once their profile is gone."""
    if profile:
        srgb: Any = ImageCms.createProfile("sRGB")
        with suppress(ImageCms.PyCMSError):  # Viewers ignore a bad profile.
            own: Any = io.BytesIO(profile)
            change = ImageCms.buildTransform(own, srgb, image.mode, "RGB")
            return change.apply(image)
    return image.convert("RGB")


def _upright(image: Image.Image, turn: object) -> Image.Image:
    """A copy of the pixels alone, turned as the EXIF orientation says."""
    bare = Image.frombytes("RGB", image.size, image.tobytes())
    bare.getexif()[ExifTags.Base.Orientation] = turn
    return ImageOps.exif_transpose(bare)
