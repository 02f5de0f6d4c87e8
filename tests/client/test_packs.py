from dataclasses import replace

import pytest

from tests.factories.packs import ANIMALS_CSV
from tests.factories.pictures import photo
from trumps_client import PackCard, Stat, errors


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "animals.csv"
    path.write_text(ANIMALS_CSV)
    return path


@pytest.fixture
def pack(me, file):
    return me.packs.upload(file, name="Animals")


def test_an_upload_takes_corrections(me, file):
    pack = me.packs.upload(
        file,
        stats=["Legs", "Mass"],
        lower_wins=["Mass"],
        units={"Legs": "paws"},
        transpose=False,
    )
    assert pack.stats == [Stat("Legs", "paws"), Stat("Mass", "kg", True)]
    assert pack.cards[-1] == PackCard("Ant", {"Legs": 6})


def test_packs_are_listed_and_found_by_name(me, pack):
    listed = [(each.name, each.shipped) for each in me.packs]
    assert listed[:2] == [("Animals", False), ("Heroes", True)]
    assert me.packs.named("animals").cards == pack.cards
    with pytest.raises(errors.NotFound, match="no pack named 'Cars'"):
        me.packs.named("Cars")


def test_an_edit_is_saved_unless_the_pack_has_changed_meanwhile(me, pack):
    cards = [*pack.cards, PackCard("Cod", {"Mass": 5})]
    assert me.packs.save(replace(pack, cards=cards)).cards == cards
    with pytest.raises(errors.NotNow):
        me.packs.save(replace(pack, name="Beasts"))


def test_a_shared_link_lets_a_friend_copy_the_pack(trumps, me, pack):
    friend = trumps.register("grace", "1990-01-01", "grace@example.com")
    copied = friend.packs.copy(me.packs.share(pack).link)
    me.packs.delete(pack)
    assert friend.packs.get(copied).cards == pack.cards
    with pytest.raises(errors.NotFound):
        me.packs.get(pack)


def test_a_pack_has_a_balance_and_an_export_that_imports(me, pack, file):
    elk = me.packs.balance(pack)[1]
    assert (elk.name, elk.best_stat, elk.cannot_lose) == ("Elk", "Mass", True)
    file.write_bytes(me.packs.export(pack))
    assert me.packs.upload(file).cards == pack.cards


def test_a_picture_and_a_note_outlast_a_save_and_an_export(me, pack, tmp_path):
    (tmp_path / "owl.jpg").write_bytes(photo())
    pack = me.packs.set_picture(pack, 0, tmp_path / "owl.jpg", zoom=2)
    owl, *rest = pack.cards
    me.packs.save(replace(pack, cards=[*rest, replace(owl, note="Hoots.")]))
    (tmp_path / "zoo.zip").write_bytes(me.packs.export_zip(pack))
    last = me.packs.upload(tmp_path / "zoo.zip").cards[-1]
    assert (last.note, last.picture) == ("Hoots.", owl.picture)
    assert owl.picture != me.packs.remove_picture(pack, 3).cards[3].picture


def test_a_card_has_the_text_of_a_value_that_is_no_plain_number(me, tmp_path):
    (file := tmp_path / "run.csv").write_text(
        "Name,Time,Laps\nHare,22:30,4\nTortoise,59:10,4\n"
    )
    hare, _ = me.packs.save(me.packs.upload(file)).cards
    assert (hare.stats["Time"], hare.shown) == (1350, {"Time": "22:30"})
