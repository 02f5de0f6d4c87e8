"""The export, as Anki's own code imports it."""

import time
from pathlib import Path
from xml.etree import ElementTree

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest

from game.services import anki
from tests.factories.guess import StackFactory


@pytest.fixture
def collection(tmp_path):
    opened = Collection(str(tmp_path / "collection.anki2"))
    yield opened
    opened.close()


@pytest.fixture
def bring_in(api, collection, tmp_path):
    def bring_in(key):
        file = tmp_path / "stack.apkg"
        file.write_bytes(api.get(f"/api/v1/stacks/{key}/anki").getvalue())
        request = ImportAnkiPackageRequest(package_path=str(file))
        collection.import_anki_package(request)

    return bring_in


def test_a_stack_has_both_directions_and_every_picture(collection, bring_in):
    bring_in("mnemonica")
    assert len(collection.find_cards("deck:Mnemonica")) == 104
    note = collection.get_note(collection.find_notes("Position:7")[0])
    forth, back = note.cards()
    picture, position = 'src="cardsite-AS.svg"', '"position">7<'
    assert picture in forth.question()
    assert position not in forth.question()
    assert position in back.question()
    assert picture not in back.question()
    assert position in forth.answer()
    assert picture in back.answer()
    check = collection.media.check()
    assert (list(check.missing), list(check.unused)) == ([], [])


def test_a_picture_needs_no_other_file(collection, bring_in, player):
    bring_in(StackFactory(player=player, codes="QH").key)
    path = Path(collection.media.dir(), "cardsite-QH.svg")
    parts = list(ElementTree.parse(path).iter())
    used = {part.get("href") for part in parts if part.get("href")}
    assert "#Q" in used
    assert used <= {f"#{part.get('id')}" for part in parts}


def test_pegs_are_text_on_the_answer(collection, bring_in, player):
    word = {"word": "<i>[sound:a]"}
    pegs = {"cards": {"4C": word}, "positions": {"1": {"word": "necktie"}}}
    bring_in(StackFactory(player=player, codes="4C", pegs=pegs).key)
    card = collection.get_card(collection.find_cards("")[0])
    assert "&lt;i&gt;&#91;sound:a]" in card.answer()
    assert "necktie" in card.answer()
    assert "necktie" not in card.question()
    assert card.answer_av_tags() == []


def test_a_second_import_updates_the_notes(
    api, collection, bring_in, player, monkeypatch
):
    key = StackFactory(player=player, codes="4C QH").key
    bring_in(key)
    before = set(collection.find_cards(""))
    api.patch(f"/api/v1/stacks/{key}", {"text": "1. QH - rose\n2. 4C"})
    monkeypatch.setattr(anki, "time", lambda: time.time() + 60)
    bring_in(key)
    assert set(collection.find_cards("")) == before
    note = collection.get_note(collection.find_notes("Position:1")[0])
    assert (note["Card"], note["Card peg"]) == ("Queen of Hearts", "rose")
