"""Reading, cropping and naming photos, with no database."""

import io
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageCms, ImageFile, PngImagePlugin

from cardsite.refusals import Refusal, TooLarge, Unreadable
from tests.factories.pictures import (
    HEIC,
    UPRIGHT,
    corners,
    noise,
    opened,
    photo,
    quarters,
)
from trumps.rules.pictures.crops import MAX_SCREEN_BYTES, Crop, CroppedPhoto
from trumps.rules.pictures.file_names import CardNames
from trumps.rules.pictures.photos import (
    MAX_PHOTO_BYTES,
    clean_jpeg,
    encoded,
    read_photo,
)

KINDS = ["JPEG", "PNG", "WEBP"]
TURN = Image.Transpose
# What a camera does to an upright scene, by the orientation that it notes.
STORED_AS = {
    2: TURN.FLIP_LEFT_RIGHT,
    3: TURN.ROTATE_180,
    4: TURN.FLIP_TOP_BOTTOM,
    5: TURN.TRANSPOSE,
    6: TURN.ROTATE_90,
    7: TURN.TRANSVERSE,
    8: TURN.ROTATE_270,
}
NAMES = CardNames(
    ["Snowy Owl", "T. rex", "Zoë", "C++", "C#", "Twin", "Twin", "7 Up", "🦉"]
)


def exif(orientation=1):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    tags[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "Hometown"}
    return tags


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    small = photo("PNG")
    return small[:12] + header + zlib.crc32(header).to_bytes(4) + small[33:]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("orientation", STORED_AS)
def test_a_photo_is_turned_upright(kind, orientation):
    stored = quarters().transpose(STORED_AS[orientation])
    jpeg = clean_jpeg(encoded(stored, kind, exif=exif(orientation)))
    assert (corners(jpeg), opened(jpeg).size) == (UPRIGHT, (80, 60))


def test_a_heic_photo_is_turned_once_and_stripped():
    jpeg = clean_jpeg(HEIC)
    assert (corners(jpeg), opened(jpeg).size) == (UPRIGHT, (128, 96))
    assert b"Hometown" in HEIC
    assert b"Hometown" not in jpeg


@pytest.mark.parametrize("kind", KINDS)
def test_metadata_leaves_no_trace(kind):
    text = PngImagePlugin.PngInfo()
    text.add_text("comment", "Hometown")
    marks = {"xmp": b"Hometown", "comment": b"Hometown", "pnginfo": text}
    marked = photo(kind, exif=exif(), **marks) + b"Hometown"
    assert clean_jpeg(marked) == clean_jpeg(photo(kind))


def test_colours_are_taken_out_of_their_profile():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ")
    profile = swapped.replace(b"?XYZ", b"gXYZ")
    jpeg = clean_jpeg(photo(icc_profile=profile))
    assert corners(jpeg) == ["green", "red", "blue", "black"]
    assert "icc_profile" not in opened(jpeg).info


def test_a_broken_profile_or_orientation_is_passed_over():
    jpeg = clean_jpeg(photo(icc_profile=b"junk", exif=exif(99)))
    assert corners(jpeg) == UPRIGHT


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "seen"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", "white"),
        ("LA", (0, 0), "PNG", "white"),
        ("I;16", 32768, "PNG", "grey"),
        ("1", 0, "PNG", "black"),
        ("P", (0, 0, 255), "PNG", "blue"),
        ("CMYK", (0, 255, 255, 0), "JPEG", "red"),
    ],
)
def test_every_kind_of_pixel_keeps_its_look(mode, colour, kind, seen):
    data = encoded(Image.new(mode, (1300, 8), colour), kind)
    assert corners(clean_jpeg(data)) == [seen] * 4


def test_a_jpeg_with_a_phones_second_image_is_taken():
    more = {"save_all": True, "append_images": [Image.new("RGB", (8, 6))]}
    assert corners(clean_jpeg(photo("MPO", **more))) == UPRIGHT


def test_a_large_photo_is_kept_at_print_size():
    assert opened(clean_jpeg(photo(size=(2500, 1000)))).size == (1200, 480)


@pytest.mark.parametrize(
    "data",
    [b"", b"<svg/>", b"%PDF-1.7", photo("GIF"), photo("TIFF"), photo()[:700]],
    ids=["empty", "SVG", "PDF", "GIF", "TIFF", "cut short"],
)
def test_anything_else_is_refused(data):
    with pytest.raises(Unreadable, match="JPEG, PNG, WebP or HEIC"):
        clean_jpeg(data)


def test_a_jpeg_of_endless_scans_is_refused():
    data = photo(progressive=True)
    last_scan = data[data.rindex(b"\xff\xda") : -2]
    with pytest.raises(Unreadable):
        clean_jpeg(data[:-2] + last_scan * 1000 + data[-2:])


@pytest.mark.parametrize("size", [(5001, 5000), (1, 20_001), (60_000, 60_000)])
def test_too_many_pixels_are_refused_before_any_is_decoded(size, monkeypatch):
    data = png_claiming(*size)
    monkeypatch.delattr(ImageFile.ImageFile, "load")
    with pytest.raises(TooLarge, match="pixels"):
        clean_jpeg(data)


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(TooLarge, match="20 MB"):
        read_photo(io.BytesIO(bytes(MAX_PHOTO_BYTES + 1)))


@given(
    st.sampled_from([HEIC, *(photo(kind, exif=exif(6)) for kind in KINDS)]),
    st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 255)), max_size=6),
)
@pytest.mark.filterwarnings("ignore")
def test_a_damaged_photo_is_read_or_refused(data, damage):
    damaged = bytearray(data)
    for place, value in damage:
        damaged[place % len(data)] = value
    try:
        assert opened(clean_jpeg(bytes(damaged))).format == "JPEG"
    except Refusal:
        assert damage


@pytest.mark.parametrize(
    ("crop", "seen"),
    [
        (Crop(), UPRIGHT),
        (Crop(0, 0, 2), ["red"] * 4),
        (Crop(1, 0.5, 2), ["green", "green", "black", "black"]),
    ],
)
def test_screen_and_print_show_the_crop(crop, seen):
    cropped = CroppedPhoto(photo(), crop)
    assert corners(cropped.for_screen) == corners(cropped.for_print) == seen


def test_zooming_out_shows_a_wide_photo_whole_on_paper():
    cropped = CroppedPhoto(photo(size=(160, 40)), Crop(0.5, 0, 0.1))
    assert corners(cropped.for_print) == ["white"] * 4
    on_paper = opened(cropped.for_print)
    assert corners(encoded(on_paper.crop((0, 40, 160, 80)), "PNG")) == UPRIGHT


@given(
    st.integers(1, 1200),
    st.integers(1, 1200),
    st.builds(Crop, st.floats(0, 1), st.floats(0, 1), st.floats(1, 4)),
)
def test_a_crop_that_is_zoomed_in_stays_on_its_photo(width, height, crop):
    left, top, across, down = crop.window(width, height)
    assert 0 <= left < left + across <= width
    assert 0 <= top < top + down <= height


def test_even_noise_is_light_on_screen():
    cropped = CroppedPhoto(noise((560, 420)), Crop())
    assert len(cropped.for_screen) <= MAX_SCREEN_BYTES


@pytest.mark.parametrize(
    ("file", "index"),
    [
        ("Snowy Owl.JPG", 0),
        ("pets/snowy_owl.jpeg", 0),
        ("pets\\03 - SnowyOwl (2).heic", 0),
        ("t-rex.png", 1),
        ("Zoe\u0308.webp", 2),
        ("zoe.jpg", 2),
        ("c#.png", 4),
        ("7up.png", 7),
        ("🦉.png", 8),
    ],
)
def test_a_file_finds_its_card_however_it_is_spelt(file, index):
    assert NAMES.index_for(file) == index


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("owl.jpg", "No card"),
        ("🐜.jpg", "No card"),
        ("c.png", "More than one"),
        ("Twin.png", "More than one"),
    ],
)
def test_a_file_is_never_put_on_a_card_by_guessing(file, cause):
    with pytest.raises(Refusal, match=cause):
        NAMES.index_for(file)
