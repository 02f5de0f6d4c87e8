import io

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from openpyxl import Workbook

from game.api.export import export
from game.api.stacks import serializers
from game.rules.stacks.published import PUBLISHED
from game.services import stacks
from tests.factories.guess import (
    DrillAnswerFactory,
    DrillItemFactory,
    GuessFactory,
    StackFactory,
)


def add(api, **body):
    return api.post("/api/v1/stacks", {"name": "Mine", **body}, "multipart")


def test_anyone_can_list_the_published_stacks_with_their_credit(anonymous):
    known = anonymous.get("/api/v1/stacks/published").json()["stacks"]
    assert len(known) == 6
    assert (known[0]["id"], known[0]["credit"]) == (
        "mnemonica",
        "Juan Tamariz",
    )


def test_a_stack_nearly_published_is_kept_with_a_warning(api):
    text = PUBLISHED["aronson"].codes.replace("JS KC", "KC JS")
    stack = add(api, text=text).json()
    assert stack["cards"][:2] == ["KC", "JS"]
    assert "nearly Aronson" in stack["warnings"][0]
    assert api.get("/api/v1/stacks").json()["results"] == [stack]


def test_a_stack_without_a_name_takes_its_title(api):
    def name(text):
        return api.post("/api/v1/stacks", {"text": text}).json()["name"]

    assert name("Opener\nAS") == "Opener"
    assert name("AS") == "My stack"
    assert len(name("Opener " * 20 + "\nAS")) <= 60


def test_an_export_imports_again(api):
    exported = api.get("/api/v1/stacks/redford/export").content
    stack = add(api, file=SimpleUploadedFile("a.csv", exported)).json()
    assert stack["cards"] == PUBLISHED["redford"].codes.split()


def second_sheet():
    book, file = Workbook(), io.BytesIO()
    book.active.append(["4C"])
    book.create_sheet("New").append(["AS"])
    book.save(file)
    return SimpleUploadedFile("a.xlsx", file.getvalue())


def test_a_workbooks_sheet_is_chosen_by_name(api, signed_in):
    assert add(api, file=second_sheet(), sheet="New").json()["cards"] == ["AS"]
    assert "sheet" in add(api, file=second_sheet(), sheet="X").json()["errors"]
    form = {"file": second_sheet(), "sheet": "New"}
    page = signed_in.post("/guess/stacks/new/", form, follow=True)
    assert page.context["stack"].codes == "AS"
    assert "Only the sheet “New” was read." in page.text


def test_a_repeated_card_is_refused_under_its_field(api):
    problem = add(api, text="AS 2C AS").json()
    assert (problem["code"], *problem["errors"]) == ("repeated_card", "text")
    assert api.get("/api/v1/stacks").json()["results"] == []


def test_a_stack_needs_exactly_one_source(api):
    both = {"text": "AS", "file": SimpleUploadedFile("a", b"AS")}
    assert add(api).status_code == add(api, **both).status_code == 400


def test_the_number_of_stacks_is_limited(api, monkeypatch):
    monkeypatch.setattr(stacks, "MOST_STACKS", 1)
    add(api, text="AS")
    assert add(api, text="AS").json()["code"] == "too_many_stacks"


def test_renaming_keeps_the_cards(api, player):
    url = f"/api/v1/stacks/{StackFactory(player=player, codes='AS').key}"
    stack = api.patch(url, {"name": "Closer"}).json()
    assert (stack["name"], stack["cards"]) == ("Closer", ["AS"])


def test_a_published_stack_cannot_be_changed(api):
    url = "/api/v1/stacks/aronson"
    for response in [api.patch(url, {"text": "AS"}), api.delete(url)]:
        assert response.json()["code"] == "published_stack"


def test_a_stranger_cannot_recite_a_players_stack(stranger, player):
    key = StackFactory(player=player).key
    assert stranger.post("/api/v1/rounds", {"stack": key}).status_code == 404


def test_a_round_outlives_the_editing_and_deleting_of_its_stack(api, player):
    key = StackFactory(player=player).key
    round_id = api.post("/api/v1/rounds", {"stack": key}).json()["id"]
    api.patch(f"/api/v1/stacks/{key}", {"text": "2C"})
    assert api.delete(f"/api/v1/stacks/{key}").status_code == 204
    url = f"/api/v1/rounds/{round_id}/guesses"
    result = api.post(url, {"guess": "4C"}).json()
    assert (result["correct"], result["round"]["stack_name"]) == (
        True,
        "Opener",
    )


def test_the_data_export_has_all_that_is_the_players_and_no_more(player):
    for factory in [GuessFactory, DrillItemFactory, DrillAnswerFactory]:
        factory(player=player)
        factory()
    counts = {name: len([*rows]) for name, rows in export(player).items()}
    assert counts == {
        "rounds": 1,
        "stacks": 2,
        "pegs": 0,
        "drill_schedule": 1,
        "drill_answers": 1,
        "set_drills": 0,
    }


def test_a_stack_is_read_before_its_transaction_begins(api, monkeypatch):
    depths, read = [], serializers.read_stack

    def watched(text):
        depths.append(len(connection.atomic_blocks))
        return read(text)

    monkeypatch.setattr(serializers, "read_stack", watched)
    key = {"Idempotency-Key": "first"}
    answer = api.post("/api/v1/stacks", {"text": "4C QH"}, headers=key)
    assert answer.status_code == 201
    assert depths == [len(connection.atomic_blocks)]
