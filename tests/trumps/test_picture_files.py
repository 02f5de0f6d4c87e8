"""Pictures that come in a zip or a workbook, and go out in an export."""

import io
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
import xlsxwriter
from openpyxl import Workbook
from openpyxl.drawing.image import Image as Drawing
from PIL import Image
from pytest_django.asserts import assertContains

from tests.factories.packs import ANIMALS, ANIMALS_CSV
from tests.factories.pictures import (
    COLOURS,
    corners,
    noise,
    photo,
    pictured_pack,
    upload,
)
from tests.tables.test_ods_and_xls import cell, ods, row, sheet, xls_of
from trumps.models.packs import PackDraft
from trumps.models.pictures import Photo, Picture
from trumps.rules.packs.pack import Pack, PackCard, Stat
from trumps.rules.pictures import bundles
from trumps.rules.pictures.photos import encoded
from trumps.services.pictures import storage

PACKS = "/api/v1/trumps/packs"
NEW = "/trumps/packs/new/"
ROWS = [
    ["Photo", "Name", "Mass (kg)", "Legs"],
    [None, "Owl", 1.5, 2],
    [None, "Elk", 600, 4],
    [None, "Eel", 3, 0],
]
SEEN = ["red", "green", None]


def plain(colour, **options):
    image = Image.new("RGB", (80, 60), COLOURS[colour])
    return encoded(image, "JPEG", **options)


def zipped(files, method=ZIP_DEFLATED, into=b""):
    file = io.BytesIO(into)
    with ZipFile(file, "a", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def workbook(place, turned=False, **options):
    """A cover with a logo, then the animals, of which two have pictures."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        logo = {"image_data": io.BytesIO(plain("black"))}
        book.add_worksheet("Cover").insert_image(3, 0, "logo", logo)
        animals = book.add_worksheet("Animals")
        animals.set_default_row(48)
        animals.set_column(0, 9, 12)
        for n, line in enumerate(ROWS):
            write = animals.write_column if turned else animals.write_row
            write(*((0, n) if turned else (n, 0)), line)
        for n, colour in [(2, "green"), (1, "red")]:
            data = io.BytesIO(plain(colour, comment=b"Hometown"))
            spot = (0, n) if turned else (n, 0)
            getattr(animals, place)(*spot, "x", {"image_data": data} | options)
    return file.getvalue()


def send(api, data, route=PACKS, **fields):
    body = {"file": upload(data, "animals.zip"), **fields}
    return api.post(route, body, format="multipart")


def colours(api, answer):
    urls = [card["picture"] for card in answer.json()["cards"]]
    return [url and corners(api.get(url).content)[0] for url in urls]


def test_a_zips_pictures_go_to_the_cards_that_they_are_named_after(api):
    files = {
        "Zoo/animals.csv": ANIMALS_CSV,
        "Zoo/read me.txt": "Hello",
        "Zoo/Pictures/OWL.jpg": plain("red"),
        "Zoo/Pictures/02 elk.jpeg": plain("green"),
        "Zoo/Pictures/eel.gif": photo("GIF"),
        "Zoo/Pictures/yak.jpg": plain("blue"),
        "__MACOSX/Zoo/._animals.csv": "junk",
    }
    answer = send(api, zipped(files))
    assert colours(api, answer) == ["red", "green", None, None]
    left_out, bare, unused = answer.json()["warnings"]
    assert "“Eel” was left out. That is not a JPEG" in left_out
    assert bare.endswith("“Eel”, “Ant”.")
    assert unused.endswith("“yak.jpg”.")
    assert Photo.objects.count() == 2


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Image", ["2.JPG", "C:\\Photos\\1.jpg", ""]),
        ("Image", ["./2.jpg", "1.jpg", "http://localhost/1.jpg"]),
        ("id", ["2", "1", "9"]),
    ],
)
def test_a_column_may_name_the_files(api, header, cells):
    lines = zip(cells, ["Owl,1", "Elk,2", "Eel,3"], strict=True)
    text = "\n".join([f"{header},Name,Legs", *map(",".join, lines)])
    files = {"a.csv": text, "1.jpg": plain("green"), "2.jpg": plain("red")}
    answer = send(api, zipped(files))
    assert colours(api, answer) == SEEN
    assert [stat["name"] for stat in answer.json()["stats"]] == ["Legs"]


def test_a_macs_zip_keeps_its_accents(api):
    files = {"a.csv": "Name,Legs\nZoë,2\nElk,4", "Zoe##.jpg": plain("red")}
    unmarked = zipped(files).replace(b"Zoe##", "Zoe\u0308".encode())
    assert colours(api, send(api, unmarked)) == ["red", None]


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize(
    ("place", "options"),
    [
        ("embed_image", {}),
        ("insert_image", {}),
        ("insert_image", {"x_offset": -9, "y_offset": -9}),
        ("insert_image", {"x_offset": 3, "y_offset": 3, "y_scale": 3}),
    ],
    ids=["in its cell", "over it", "poking out", "overflowing"],
)
def test_a_workbooks_pictures_go_to_their_cards(api, place, options, turned):
    answer = send(api, workbook(place, turned, **options), transpose=turned)
    assert colours(api, answer) == SEEN
    assert [s["name"] for s in answer.json()["stats"]] == ["Mass", "Legs"]
    assert "1 went on no card" in answer.json()["warnings"][-1]


def test_pictures_anchored_at_one_corner_in_a_zipped_workbook_are_read(api):
    book, file = Workbook(), io.BytesIO()
    for line in ROWS:
        book.active.append(line)
    book.active.add_image(Drawing(io.BytesIO(plain("red"))), "F2")
    book.save(file)
    files = {"zoo.xlsx": file.getvalue(), "elk.jpg": plain("green")}
    assert colours(api, send(api, zipped(files))) == SEEN


def test_a_libreoffice_sheets_pictures_are_read(api):
    framed = (
        '<table:table-cell><frame><image xlink:href="Pictures/1.jpg" '
        'xmlns:xlink="http://www.w3.org/1999/xlink"/></frame>'
        "</table:table-cell>"
    )
    book = ods(
        sheet(
            row(times=2),
            row(cell("Name"), cell("Legs")),
            row(cell("Owl"), cell("2")),
            row(cell("Elk"), cell("4"), cell(times=3), framed),
        )
    )
    data = zipped({"Pictures/1.jpg": plain("red")}, into=book)
    assert colours(api, send(api, data)) == [None, "red"]


def test_broken_drawings_lose_no_card(api):
    with ZipFile(io.BytesIO(workbook("insert_image"))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    answer = send(api, zipped(parts | {"xl/drawings/drawing2.xml": "<"}))
    assert colours(api, answer) == [None] * 3
    assert "3 went on no card" in answer.json()["warnings"][-1]


def test_pictures_do_not_count_towards_a_sheets_5_mb(api):
    large = plain("red") + noise((40, 40)) * 5000
    files = {"a.csv": ANIMALS_CSV, "owl.jpg": large}
    data = zipped(files, method=0)
    assert len(data) > 6 * 2**20
    assert colours(api, send(api, data))[0] == "red"


@pytest.mark.parametrize(
    ("make", "status", "cause"),
    [
        (lambda: zipped({"owl.jpg": photo()}), 400, "with a CSV"),
        (lambda: zipped({"a.csv": "", "b.ods": ""}), 400, "more than one"),
        (lambda: zipped({"a.csv": "a"}, ZIP_BZIP2), 400, "unusual"),
        (lambda: zipped({"a.csv": ANIMALS_CSV})[:-30], 400, "damaged"),
        (lambda: zipped({"a.jpg": bytes(52 * 2**20)}), 413, "unpacked"),
        (lambda: zipped(dict.fromkeys(map(str, range(6001)), "")), 413, "6,0"),
    ],
)
def test_an_unfit_zip_is_refused(api, settings, make, status, cause):
    settings.PICTURE_MB_PER_PLAYER = 1
    answer = send(api, make())
    assert answer.status_code == status
    assert cause in answer.text


def test_too_many_pixels_in_all_are_refused(api, monkeypatch):
    monkeypatch.setattr(bundles, "MAX_TOTAL_MEGAPIXELS", 0.009)
    files = {"a.csv": ANIMALS_CSV, "owl.jpg": photo(), "elk.jpg": photo()}
    assert "megapixels in all" in send(api, zipped(files)).text


@pytest.mark.parametrize(
    "limit", ["PICTURE_MB_PER_PLAYER", "PACKS_PER_PLAYER"]
)
def test_a_refused_import_leaves_no_picture(api, settings, limit):
    setattr(settings, limit, 0.001 if "MB" in limit else 0)
    files = {"a.csv": ANIMALS_CSV, "owl.jpg": noise(), "elk.jpg": noise()}
    assert send(api, zipped(files)).status_code == 409
    assert not Photo.objects.exists()


def test_the_apis_preview_names_the_files_and_stores_none(api):
    data = zipped({"a.csv": ANIMALS_CSV, "elk.jpg": photo()})
    answer = send(api, data, f"{PACKS}/preview")
    assert answer.json()["pictures"] == ["", "elk.jpg", "", ""]
    assert not Photo.objects.exists()


def test_an_uploads_pictures_are_previewed_privately_and_saved(
    signed_in, stranger, player
):
    data = workbook("embed_image")
    url = signed_in.post(NEW, {"file": upload(data, "zoo.xlsx")}).url
    page = signed_in.get(url)
    owl, elk, _ = (face.picture for face in page.context["faces"])
    assert corners(signed_in.get(owl).content)[0] == "red"
    assert stranger.get(owl).status_code == 404
    with ZipFile(io.BytesIO(PackDraft.objects.get().source)) as kept:
        assert not any(b"Hometown" in kept.read(n) for n in kept.namelist())
    form = page.context["form"]
    drawn = {f.name: f.value() for f in form if f.value() not in (None, False)}
    saved = signed_in.post(url, drawn | {"save": ""}, follow=True)
    assertContains(saved, elk)
    assertContains(saved, "export/zip/")
    assert Picture.objects.count() == 2


@pytest.mark.parametrize(
    "contents",
    [
        ANIMALS,
        Pack(
            "Odd",
            (Stat("id"), Stat("Picture")),
            tuple(
                PackCard(name, (n, 5), note="=1+1")
                for n, name in enumerate(["Total", "Twin", "Twin", "../🦉"])
            ),
        ),
    ],
)
def test_an_export_imports_with_the_same_pictures_and_crops(
    api, player, contents
):
    url = f"{PACKS}/{pictured_pack(player, contents, 2).pk}"
    whole = api.get(api.get(url).json()["cards"][0]["picture"] + "?size=whole")
    body = {"file": upload(whole.content), "x": 0.1234, "zoom": 2}
    made = api.put(f"{url}/cards/3/picture", body, format="multipart").json()
    again = send(api, api.get(f"{url}/export/zip").getvalue()).json()
    assert (again["stats"], again["cards"]) == (made["stats"], made["cards"])
    assert (Picture.objects.count(), Photo.objects.count()) == (3, 2)


def test_an_export_brings_its_pictures_to_another_site(api, player):
    url = f"{PACKS}/{send(api, workbook('embed_image')).json()['id']}"
    exported = api.get(f"{url}/export/zip").getvalue()
    assert api.get(f"{url}/export")["Content-Type"].startswith("text/csv")
    api.delete(url)
    assert not Photo.objects.exists()
    assert colours(api, send(api, exported)) == SEEN


@pytest.mark.parametrize(
    "paths",
    [
        ["Owl/photo.jpg", "Elk/photo.jpg", "Eel/photo.jpg"],
        ["Owl/May/1.jpg", "Elk/May/1.jpg", "Eel/May/1.jpg"],
        ["1.jpg", "Old/1.jpg", "2.jpg"],
    ],
)
def test_files_of_one_name_are_told_apart_by_their_folders(api, paths):
    text = "Name,Legs,Image\nOwl,2,{}\nElk,4,{}\nEel,0,{}".format(*paths)
    files = {paths[0]: plain("red"), paths[1]: plain("green")}
    assert colours(api, send(api, zipped({"a.csv": text} | files))) == SEEN


@pytest.mark.parametrize("picture", [b"", photo(), photo("PNG")], ids=len)
def test_pictures_in_an_xls_workbook_are_not_dropped_in_silence(api, picture):
    cells = [
        (y, x, value, "General")
        for y, line in enumerate(ROWS)
        for x, value in enumerate(line[1:])
    ]
    data = xls_of(*cells) + picture
    for route in (PACKS, f"{PACKS}/preview"):
        warnings = send(api, data, route).json()["warnings"]
        assert ("Save it as .xlsx" in "".join(warnings)) == bool(picture)


def test_a_full_quota_stops_an_import_at_its_first_picture(
    api, player, settings, monkeypatch
):
    pictured_pack(player)
    kept = sum(storage.sizes_kept_by(player).values())
    settings.PICTURE_MB_PER_PLAYER = (kept + 1) / 2**20
    monkeypatch.delattr(storage, "store_picture")
    files = {"a.csv": ANIMALS_CSV, "owl.jpg": noise()}
    assert send(api, zipped(files)).json()["code"] == "too_many_pictures"


def test_the_shelf_shows_a_pack_by_its_first_picture(signed_in, player):
    key = pictured_pack(player).cards[0]["picture"]
    shelf = signed_in.get("/trumps/packs/")
    assertContains(shelf, f"/trumps/pictures/{key}")
    assertContains(shelf, "/wild-animals/")
