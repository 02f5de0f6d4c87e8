from urllib.parse import unquote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from tests.factories.packs import (
    ANIMALS,
    ANIMALS_CSV,
    BARE,
    PackDraftFactory,
    StoredPackFactory,
    as_json,
    two_sheets,
)
from trumps.api.export import export
from trumps.rules.shipped import shipped_id
from trumps.services.packs import imports

PACKS = "/api/v1/trumps/packs"
HEROES = f"{PACKS}/{shipped_id('heroes')}"


@pytest.fixture
def url(player):
    return f"{PACKS}/{StoredPackFactory(player=player).pk}"


def upload(api, content=ANIMALS_CSV, to=PACKS, **fields):
    file = SimpleUploadedFile("wild_animals.csv", content.encode())
    return api.post(to, {"file": file, **fields}, format="multipart")


def test_a_file_becomes_a_pack(api):
    answer = upload(api, name="Animals")
    assert answer.status_code == 201
    made = answer.json()
    assert made == made | as_json(ANIMALS) | {"warnings": [], "size": 4}
    assert api.get(f"{PACKS}/{made['id']}").json()["cards"] == made["cards"]


def test_a_pack_without_a_name_takes_its_files(api):
    assert upload(api).json()["name"] == "Wild animals"


def test_cards_in_columns_are_guessed_in_a_form_body_too(api):
    made = upload(api, "Stat,Owl,Elk\nLegs,2,4").json()
    assert made["cards"][1] == {"name": "Elk", "values": [4]} | BARE


@pytest.mark.parametrize("body_format", ["json", "multipart"])
@pytest.mark.parametrize("stats", [["Legs", "Mass"], "Legs,Mass"])
def test_guesses_are_corrected_in_the_request(api, body_format, stats):
    body = {"text": ANIMALS_CSV, "stats": stats, "lower_wins": "mass"}
    made = api.post(PACKS, body, format=body_format).json()
    assert made["stats"] == [
        {"name": "Legs", "unit": "", "lower_wins": False},
        {"name": "Mass", "unit": "kg", "lower_wins": True},
    ]


def test_a_doubtful_cell_is_named_and_can_be_corrected(api):
    content = ANIMALS_CSV.replace("600", "400 to 700")
    assert "B3 “400 to 700”" in upload(api, content).json()["warnings"][0]
    made = upload(api, content, **{"cells.B3": "550"}).json()
    assert (made["cards"][1]["values"], made["warnings"]) == ([550, 4], [])


def test_an_ambiguous_decimal_mark_is_asked_about_before_saving(api, player):
    content = "Name;Mass\nOwl;1,500\nEel;3"
    refusal = upload(api, content).json()
    assert (refusal["status"], refusal["code"]) == (400, "ambiguous")
    preview = upload(api, content, f"{PACKS}/preview").json()
    assert [preview["question"]] == refusal["errors"]["decimal"]
    assert not player.packs.exists()
    made = upload(api, content, decimal="comma").json()
    assert made["cards"][0]["values"] == [1.5]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "file"),
        ({"text": '"Owl,2\nElk,4\nEel,0\nAnt,6'}, "text"),
        ({"text": ANIMALS_CSV, "name": "x" * 81}, "name"),
        ({"text": ANIMALS_CSV, "stats": ["Wings"]}, "stats"),
        ({"text": ANIMALS_CSV, "stats": 5}, "stats"),
        ({"text": ANIMALS_CSV, "units": {"\0\ud800": "m"}}, "units"),
        ({"text": ANIMALS_CSV, "decimal": ";"}, "decimal"),
    ],
)
def test_bad_input_is_refused_by_field(api, body, field):
    refusal = api.post(PACKS, body).json()
    assert (refusal["status"], list(refusal["errors"])) == (400, [field])


def test_a_table_past_the_limits_is_too_large(api):
    assert upload(api, "a,1\n" * 3000).status_code == 413


def test_uploads_are_limited_by_address(api, settings):
    settings.UPLOADS_PER_HOUR = 0
    assert upload(api).status_code == 429


def test_the_list_has_my_packs_and_then_the_shipped(api, url):
    StoredPackFactory(shared=True)
    listed = api.get(PACKS).json()["results"]
    assert [pack["shipped"] for pack in listed] == [False] + [True] * 4


def test_an_edit_changes_only_what_it_names(api, url):
    cards = [{"name": n, "values": [1, None]} for n in ("Fox", "Hen")]
    edited = api.patch(url, {"cards": cards}).json()
    cards = [BARE | card for card in cards]
    assert edited == edited | {"cards": cards, "size": 2, "name": "Animals"}
    assert api.patch(url, {"name": "Farm"}).json()["cards"] == cards


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"stats": [{"name": "Mass"}]}, 400),
        ({"cards": [{"name": "A", "values": [10**400, 1]}] * 2}, 400),
        ({"cards": [{"name": "A", "values": ["1", True]}] * 2}, 400),
        ({"name": "Farm", "revision": 0}, 409),
    ],
)
def test_a_refused_edit_changes_nothing(api, url, change, status):
    before = api.get(url).json()
    assert api.patch(url, change | {"shared": True}).status_code == status
    assert api.get(url).json() == before


def test_others_see_a_pack_only_while_it_is_shared(api, stranger, url):
    def statuses():
        reads = [url, f"{url}/balance", f"{url}/export"]
        return {stranger.get(read).status_code for read in reads}

    assert statuses() == {404}
    assert stranger.post(f"{url}/copies").status_code == 404
    api.patch(url, {"shared": True})
    assert statuses() == {200}
    api.patch(url, {"shared": False})
    assert statuses() == {404}


def test_only_its_owner_changes_a_pack(api, stranger, url):
    api.patch(url, {"shared": True})
    for pack in (url, HEROES):
        assert stranger.patch(pack, {"name": "Mine"}).status_code == 404
        assert stranger.delete(pack).status_code == 404
    assert api.delete(url).status_code == 204
    assert api.get(url).status_code == 404


def test_a_copy_of_a_shipped_pack_can_be_edited(api):
    copy = api.post(f"{HEROES}/copies").json()
    edited = api.patch(f"{PACKS}/{copy['id']}", {"name": "Mine"}).json()
    assert edited["cards"] == api.get(HEROES).json()["cards"]


def test_the_balance_gives_each_cards_best_chance(api, url):
    *_, eel, ant = api.get(f"{url}/balance").json()["cards"]
    assert (eel["best_stat"], eel["chance"]) == ("Legs", 1)
    assert (eel["cannot_lose"], ant["cannot_win"]) == (True, True)


def test_an_export_is_a_download_that_imports_again(api, url):
    api.patch(url, {"name": 'Zoo "1"\n/..'})
    export = api.get(f"{url}/export")
    assert unquote(export["Content-Disposition"]).endswith(
        "Zoo ＂1＂ ／...csv"
    )
    again = upload(api, export.getvalue().decode(), name="Animals").json()
    assert again == again | as_json(ANIMALS)


def test_a_players_data_has_their_packs_and_uploads_only(player, url):
    PackDraftFactory(player=player)
    PackDraftFactory()
    StoredPackFactory(shared=True)
    data = export(player)["packs"]
    assert [p["cards"] for p in data["packs"]] == [as_json(ANIMALS)["cards"]]
    assert [draft["rows"][1][0] for draft in data["pack_drafts"]] == ["Owl"]


@pytest.mark.parametrize("to", [PACKS, f"{PACKS}/preview"])
def test_a_keyed_upload_is_read_outside_any_transaction(api, monkeypatch, to):
    read_table, depths = imports.read_table, []

    def watched(*source):
        depths.append(len(connection.atomic_blocks))
        return read_table(*source)

    monkeypatch.setattr(imports, "read_table", watched)
    file = SimpleUploadedFile("animals.csv", ANIMALS_CSV.encode())
    key = {"Idempotency-Key": "one"}
    answer = api.post(to, {"file": file}, format="multipart", headers=key)
    assert answer.json()["cards"]
    assert depths == [len(connection.atomic_blocks)]


def test_a_retried_upload_makes_one_pack(api):
    def send():
        file = SimpleUploadedFile("animals.csv", ANIMALS_CSV.encode())
        key = {"Idempotency-Key": "one"}
        return api.post(PACKS, {"file": file}, format="multipart", headers=key)

    assert send().json()["id"] == send().json()["id"]


def test_the_sheet_and_the_separator_are_named_and_can_be_chosen(api):
    def preview(data, **fields):
        body = {"file": SimpleUploadedFile("zoo", data), **fields}
        return api.post(f"{PACKS}/preview", body, format="multipart").json()

    first, chosen = preview(two_sheets()), preview(two_sheets(), sheet="Fish")
    assert (first["sheet"], first["sheets"]) == ("Birds", ["Birds", "Fish"])
    assert chosen["cards"][0]["name"] == "Eel"
    assert list(preview(two_sheets(), sheet="Ants")["errors"]) == ["sheet"]
    text = b"Name;Kind,Legs\nOwl;bird,2\nElk;deer,4"
    commas = preview(text, separator="comma")
    assert (commas["separator"], commas["rows"][0]) == (
        "comma",
        {"place": "row 2", "name": "Owl;bird", "is_card": True},
    )


def test_an_edit_keeps_the_texts_of_values_and_takes_new_ones(api):
    made = upload(api, "Name,Tall,Age\nAna,5'6\",40\nBo,6'3\",9").json()
    url, (ana, bo) = f"{PACKS}/{made['id']}", made["cards"]
    assert (ana["values"], ana["shown"]) == ([5.5, 40], ["5'6\"", ""])
    cards = [
        ana,
        bo | {"values": [7, 9]},
        {"name": "Cy", "values": ["4'3", 1]},
    ]
    edited = api.patch(url, {"cards": cards}).json()["cards"]
    assert [c["shown"] for c in edited] == [["5'6\"", ""], [], ["4'3", ""]]
    assert edited[2]["values"] == [4.25, 1]
    cards[2]["values"][0] = "22:30"
    assert api.patch(url, {"cards": cards}).status_code == 400


def test_a_packs_name_and_its_numbers_survive_an_export(api):
    name = "Year 5 Countries (5B)"
    made = upload(api, "Nom;Aire\nAin;15 000\nVar;7,5", name=name).json()
    export = api.get(f"{PACKS}/{made['id']}/export")
    file_name = export["Content-Disposition"].split('"')[1]
    file = SimpleUploadedFile(file_name, export.getvalue())
    again = api.post(PACKS, {"file": file}, format="multipart").json()
    assert (again["name"], again["number_style"]) == (name, "1 234,5")
    assert again["cards"] == made["cards"]
